import { test } from 'vitest';
import { copyExample, emptyFolder, expectCanaryRun, installLines, shell, SLOW } from './workspace';

const project = emptyFolder();

test('the Go module synthesizes a canary and verifies it', SLOW, async () => {
  copyExample('go', project);
  await shell(project, installLines('Go'));
  await expectCanaryRun(project);
});
