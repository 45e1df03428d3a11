import { delimiter, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { tool } from '../support/paths';
import { run } from '../support/run';
import { copyExample, emptyFolder, expectNoFindings, installLines, shell, SLOW } from './workspace';

const project = emptyFolder();
const env = { PATH: [join(project, '.venv', 'bin'), process.env.PATH].join(delimiter), PYTHONDONTWRITEBYTECODE: '1' };

beforeAll(async () => {
  copyExample('python', project);
  await run(project, ['python3', '-m', 'venv', '.venv']);
  await shell(project, installLines('Python'), env);
  await run(project, ['pip', 'install', 'pytest', 'cdk8s-plus-34'], env);
}, SLOW.timeout);

test('the wheel synthesizes the example, and its pytest suite passes', SLOW, async () => {
  await run(project, [tool('cdk8s'), 'synth'], env);
  expectNoFindings(project);
  expect(await run(project, ['pytest'], env)).toMatch(/= \d+ passed/);
});

test('a newer cdk8s-plus works, and results cost few calls', SLOW, async () => {
  const tests = join(__dirname, 'test_bridge.py');
  expect(await run(project, ['pytest', '-p', 'no:cacheprovider', tests], env)).toMatch(/= \d+ passed/);
});
