import { delimiter, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { tool } from '../support/paths';
import { run } from '../support/run';
import { emptyFolder, exampleWithPackages, SLOW } from './workspace';

const workspace = emptyFolder();

test('the wheel synthesizes the example, and its pytest suite passes', SLOW, async () => {
  const example = await exampleWithPackages(workspace, 'python');
  await run(workspace, ['python3', '-m', 'venv', 'venv']);
  const env = { PATH: [join(workspace, 'venv', 'bin'), process.env.PATH].join(delimiter) };
  const wheels = globSync('dist/python/cdk8s_gateway-*.whl', { cwd: workspace, absolute: true });
  await run(example, ['pip', 'install', 'pytest', ...wheels], env);
  await run(example, [tool('cdk8s'), 'synth'], env);
  expect(await run(example, ['pytest'], env)).toMatch(/= \d+ passed/);
});
