import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, BuildOptions, Plugin } from 'esbuild';
import * as ts from 'typescript';
import { withFastSpreads } from './spreads';

// Loading hundreds of modules one by one takes longer than loading cdk8s itself, so the package ships two bundles:
// the library and the command. They never run in one process. jsii's own output gives the types and the assembly.

interface Assembly {
  readonly version: string;
  readonly types: Record<string, { readonly kind: string; readonly name: string }>;
}

/** Over half of the library's code, by the one name that each exports. They are loaded when one is first used. */
const DEFERRED = new Map([
  [resolve('src/gateways/index'), 'READERS'],
  [resolve('src/analysis/diff/compare'), 'compare'],
]);

/** Makes the entry `deferred` of those modules, and gives whatever else imports them getters in their place. */
const DEFERRING: Plugin = {
  name: 'deferring',
  setup(bundler) {
    const entry = [...DEFERRED].map(([path, name]) => `export { ${name} } from ${JSON.stringify(path)};`);
    const getters = [...DEFERRED.values()].map((name) => `get ${name}() { return require('./deferred.js').${name}; }`);
    const made: Record<string, string> = { deferred: entry.join('\n'), getters: `module.exports = { ${getters} };` };

    bundler.onResolve({ filter: /^deferred$/ }, ({ path }) => ({ path, namespace: 'made' }));
    bundler.onResolve({ filter: /^\./, namespace: 'file' }, ({ resolveDir, path }) =>
      DEFERRED.has(resolve(resolveDir, path)) ? { path: 'getters', namespace: 'made' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'made' }, ({ path }) => ({ contents: made[path], resolveDir: '.' }));
  },
};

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

/** esbuild splits only ES modules, and jsii loads only CommonJS. */
async function bundle(options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    packages: 'external',
    outdir: 'lib',
    write: false,
  });
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ESNext, removeComments: true };
  for (const { path, text } of outputFiles) {
    writeFileSync(path.replace(/stdin\.js$/, 'index.js'), ts.transpile(withFastSpreads(text), compilerOptions));
  }
}

void bundle({
  stdin: { contents: libraryEntry(JSON.parse(readFileSync('.jsii', 'utf8'))), resolveDir: 'src' },
  entryPoints: { deferred: 'deferred' },
  external: ['./deferred.js'],
  splitting: true,
  chunkNames: 'common',
  plugins: [DEFERRING],
});
void bundle({ entryPoints: { 'cli/main': 'src/cli/main.ts' } });
