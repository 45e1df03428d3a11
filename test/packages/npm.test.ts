import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, test } from 'vitest';
import manifest from '../../package.json';
import { run } from '../support/run';
import { copyExample, emptyFolder, installLines, shell, SLOW } from './workspace';

const ours = (name: keyof typeof manifest.devDependencies) => `${name}@${manifest.devDependencies[name]}`;

/** What a user's project has besides the package. */
const TOOLS = [
  ...(['cdk8s-cli', 'typescript', 'ts-node', 'vitest', '@types/node'] as const).map(ours),
  'jest@30',
  'cdk8s-plus-34@2',
];

const LOWEST_PEERS = Object.entries(manifest.peerDependencies).map(([name, range]) => `${name}@${range.slice(1)}`);

/** The peers that the project has already, by the manual's heading for each way to install. npm adds the others. */
const PEERS = { npm: LOWEST_PEERS, 'npm, from git': [] };

describe.each(Object.entries(PEERS))('%s', SLOW, (heading, peers) => {
  const project = emptyFolder();
  const npx = (folder: string, command: string, env = {}) =>
    run(folder, [join(project, 'node_modules', '.bin', command.split(' ')[0]), ...command.split(' ').slice(1)], env);

  /** A folder of the project, with the samples in it. */
  function appFolder(name: string, packageJson: object): string {
    const folder = join(project, name);
    copyExample('canary', folder);
    cpSync(join(__dirname, 'consumer'), folder, { recursive: true });
    writeFileSync(join(folder, 'package.json'), JSON.stringify(packageJson));
    return folder;
  }

  function typescriptApp(name: string): string {
    const folder = appFolder(name, {});
    const compilerOptions = { strict: true, module: 'node16', target: 'es2022', noEmit: true };
    const exclude = ['*.test.ts', '*.check.ts'];
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, exclude }));
    return folder;
  }

  beforeAll(async () => {
    writeFileSync(join(project, 'package.json'), '{ "private": true }');
    const env = { npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
    await run(project, ['npm', 'install', '--save-exact', ...peers, ...TOOLS], env);
    await shell(project, installLines(heading), env);
  }, SLOW.timeout);

  test.each(peers)('it uses the %s that was there', async (peer) => {
    expect(await run(project, ['npm', 'explain', peer])).toContain('from cdk8s-gateway@');
  });

  test('the schema of scenario files is where the manual says', () => {
    const schema = readFileSync(join(project, 'node_modules/cdk8s-gateway/schemas/scenario.schema.json'), 'utf8');
    expect(JSON.parse(schema)).toHaveProperty('$schema');
  });

  test('the example type-checks and synthesizes, and the command reads what it wrote', async () => {
    const app = typescriptApp('typescript');
    await npx(app, 'tsc');
    await npx(app, 'cdk8s synth');
    expect(await npx(app, 'cdk8s-gateway explain dist http://shop.example.com/api/cart')).toContain('default/api');
    expect(await npx(app, 'cdk8s-gateway --version')).toContain(manifest.version);
    await npx(app, 'cdk8s-gateway check dist');
  });

  test('a Service and a Secret from a newer cdk8s-plus work', async () => {
    expect(await npx(typescriptApp('newer'), 'ts-node --transpile-only newer-plus.ts')).toContain('default/web');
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
