import { test } from 'vitest';
import { tool } from '../support/paths';
import { run } from '../support/run';
import { emptyFolder, exampleWithPackages, expectCanaryRun, SLOW } from './workspace';

const workspace = emptyFolder();

test('the Go module synthesizes a canary and verifies it', SLOW, async () => {
  const example = await exampleWithPackages(workspace, 'go');
  await run(example, ['go', 'mod', 'tidy']);
  expectCanaryRun(example, await run(example, [tool('cdk8s'), 'synth']));
});
