import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { ROOT } from '../support/paths';
import { run } from '../support/run';
import { emptyFolder, SLOW } from './workspace';

const ours = (name: keyof typeof manifest.devDependencies) => `${name}@${manifest.devDependencies[name]}`;

/** What a user's project has besides the package. npm adds the peers. */
const TOOLS = [
  ...(['cdk8s-cli', 'typescript', 'ts-node', 'vitest', '@types/node'] as const).map(ours),
  'jest@30',
  'cdk8s-plus-34@2',
];

const SOURCES = {
  'the tarball': async (folder: string) => {
    await run(ROOT, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder]);
    return `./cdk8s-gateway-${manifest.version}.tgz`;
  },
  'the last commit, by git URL': async () => `git+${pathToFileURL(ROOT)}`,
};

const SAMPLES = [join(ROOT, 'examples', 'canary'), join(__dirname, 'consumer')];

describe.each(Object.entries(SOURCES))('installed from %s', SLOW, (_, locate) => {
  const project = emptyFolder();
  const npx = (folder: string, command: string, env = {}) =>
    run(folder, [join(project, 'node_modules', '.bin', command.split(' ')[0]), ...command.split(' ').slice(1)], env);

  /** A folder of the project, with the samples in it. */
  function appFolder(name: string, packageJson: object): string {
    const folder = join(project, name);
    mkdirSync(folder);
    const filter = (path: string) => !path.endsWith('dist');
    for (const samples of SAMPLES) cpSync(samples, folder, { recursive: true, filter });
    writeFileSync(join(folder, 'package.json'), JSON.stringify(packageJson));
    return folder;
  }

  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    await run(project, ['npm', 'install', '--prefer-offline', '--no-audit', await locate(project), ...TOOLS]);
  }, SLOW.timeout);

  test('the example type-checks and synthesizes, and the command reads what it wrote', async () => {
    const app = appFolder('typescript', {});
    const compilerOptions = { strict: true, module: 'node16', target: 'es2022', noEmit: true };
    writeFileSync(
      join(app, 'tsconfig.json'),
      JSON.stringify({ compilerOptions, exclude: ['*.test.ts', '*.check.ts'] }),
    );
    await npx(app, 'tsc');
    await npx(app, 'cdk8s synth');
    expect(await npx(app, 'cdk8s-gateway explain dist http://shop.example.com/api/cart')).toContain('default/api');
    expect(await npx(app, 'cdk8s-gateway --version')).toContain(manifest.version);
    await npx(app, 'cdk8s-gateway check dist');
    expect(await npx(app, 'ts-node --transpile-only newer-plus.ts')).toContain('default/web');
  });

  describe.each([
    ['commonjs', 'cjs'],
    ['module', 'esm'],
  ] as const)('as %s', (type, format) => {
    let app: string;

    /** Compiles programs to plain JavaScript, leaving their imports of packages to Node or the test runner. */
    function compile(patterns: string[], outdir: string, alias = {}): void {
      const entryPoints = globSync(patterns, { cwd: app, absolute: true });
      buildSync({ entryPoints, outdir, format, alias, bundle: true, packages: 'external', platform: 'node' });
    }

    beforeAll(() => {
      app = appFolder(type, { type, jest: { transform: {}, roots: ['jest'], testRegex: '\\.(test|check)\\.js$' } });
    });

    test('Node runs the example', async () => {
      compile(['main.ts', 'replay.ts'], app);
      await run(app, ['node', 'main.js']);
      expect(await run(app, ['node', 'replay.js'])).toContain("{ '200': 5, '429': 3 }");
    });

    test('vitest passes its tests', async () => {
      writeFileSync(join(app, 'vitest.config.mjs'), "export default { test: { include: ['*.{test,check}.ts'] } };");
      expect(await npx(app, 'vitest run')).toMatch(/Test Files +2 passed/);
    });

    test('jest passes its tests', async () => {
      compile(['*.test.ts', '*.check.ts'], join(app, 'jest'), { vitest: '@jest/globals' });
      const env = format === 'esm' ? { NODE_OPTIONS: '--experimental-vm-modules' } : {};
      const report = JSON.parse(await npx(app, 'jest --json --ci=false --runInBand', env));
      expect(report).toMatchObject({ success: true, numPassedTestSuites: 2 });
    });
  });
});
