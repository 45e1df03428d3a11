import { readFileSync, writeFileSync } from 'node:fs';
import { BuildOptions, buildSync } from 'esbuild';
import { withFastSpreads } from './spreads';

// Loading hundreds of modules one by one takes longer than loading cdk8s itself, so the package ships two bundles:
// the library and the command. They never run in one process. jsii's own output gives the types and the assembly.

interface Assembly {
  readonly version: string;
  readonly types: Record<string, { readonly kind: string; readonly name: string }>;
}

const OPTIONS: BuildOptions = { bundle: true, platform: 'node', target: 'node20', packages: 'external' };

/**
 * `src/index.ts`, with each public class marked as jsii marks it, since that is how other languages learn an
 * object's type. It also gets back its name, which bundling changes where two modules use the same one.
 */
function libraryEntry({ version, types }: Assembly): string {
  const marks = Object.entries(types)
    .filter(([, { kind }]) => kind === 'class')
    .map(([fqn, { name }]) => `mark(${fqn.replace(/^[^.]+/, 'api')}, '${name}', '${fqn}');`);
  return `
    import * as api from './index';
    export * from './index';
    function mark(type, name, fqn) {
      type[Symbol.for('jsii.rtti')] = { fqn, version: '${version}' };
      if (type.name !== name) Object.defineProperty(type, 'name', { value: name });
    }
    ${marks.join('\n')}`;
}

function bundle(outfile: string, input: BuildOptions): void {
  buildSync({ ...OPTIONS, ...input, outfile });
  writeFileSync(outfile, withFastSpreads(readFileSync(outfile, 'utf8')));
}

const contents = libraryEntry(JSON.parse(readFileSync('.jsii', 'utf8')));
bundle('lib/index.js', { stdin: { contents, resolveDir: 'src' } });
bundle('lib/cli/main.js', { entryPoints: ['src/cli/main.ts'] });
