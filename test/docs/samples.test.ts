import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, tool } from '../support/paths';
import { run } from '../support/run';

/** Inside the project, so that samples find its packages. */
const FOLDER = join(ROOT, '.cache', 'doc-samples');
const ENTRY = join(ROOT, 'src', 'index.ts');

/** Each sample is padded to its place in its page, so that the line of an error is a line of the page. */
function samplesOf(page: string): { file: string; code: string }[] {
  const text = readFileSync(join(ROOT, page), 'utf8');
  return [...text.matchAll(/^( *)```(?:ts|typescript)\n([^]*?)^\1```/gm)].map((match) => {
    const line = text.slice(0, match.index).split('\n').length;
    const file = join(FOLDER, `${page.replaceAll('/', '-')}-${line}.test.ts`);
    return { file, code: '\n'.repeat(line) + match[2] };
  });
}

const pages = globSync(['README.md', 'docs/**/*.md', 'examples/*/README.md', '!docs/reference'], { cwd: ROOT });
const samples = pages.flatMap(samplesOf);

const removeFolder = () => rmSync(FOLDER, { recursive: true, force: true });

beforeAll(() => {
  removeFolder();
  mkdirSync(FOLDER, { recursive: true });
  for (const { file, code } of samples) writeFileSync(file, code);
});

afterAll(removeFolder);

test('the manual has samples', () => {
  expect(samples.length).toBeGreaterThan(0);
});

test('code in other languages is a link to an example, which test:packages runs', () => {
  const fence = /^ *```(python|py|java|go)$/m;
  expect(pages.filter((page) => fence.test(readFileSync(join(ROOT, page), 'utf8')))).toEqual([]);
});

test('every sample type-checks', () => {
  const files = samples.map(({ file }) => file);
  const program = ts.createProgram(files, {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: ['node'],
    paths: { 'cdk8s-gateway': [ENTRY] },
  });
  const errors = files
    .map((file) => program.getSourceFile(file))
    .flatMap((source) => [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]);
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost({}))).toBe('');
});

// A sample is a plain program or a test file. vitest runs both, and fails on a throw in either.
test('every sample runs', async () => {
  const config = {
    resolve: { alias: { 'cdk8s-gateway': ENTRY } },
    test: { passWithNoTests: true, update: true, isolate: false, fileParallelism: false, testTimeout: 60_000 },
  };
  writeFileSync(join(FOLDER, 'vitest.config.mjs'), `export default ${JSON.stringify(config)};`);
  expect(await run(FOLDER, [tool('vitest'), 'run'])).toContain(`${samples.length} passed (${samples.length})`);
});
