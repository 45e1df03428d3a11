import { test } from 'vitest';
import { tool } from '../support/paths';
import { run } from '../support/run';
import { copyExample, emptyFolder, expectCanaryRun, installLines, shell, SLOW } from './workspace';

const project = emptyFolder();

test('the Go module synthesizes a canary and verifies it', SLOW, async () => {
  copyExample('go', project);
  await shell(project, installLines('Go'));
  expectCanaryRun(project, await run(project, [tool('cdk8s'), 'synth']));
});
