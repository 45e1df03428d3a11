import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { copyExample, emptyFolder, expectCanaryRun, installLines, shell, SLOW } from './workspace';

/** Keeps Maven's plugins between runs, and our builds out of the user's own repository. */
const REPOSITORY = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'cdk8s-gateway', 'maven');

const project = emptyFolder();

test('the jar synthesizes a canary and verifies it', SLOW, async () => {
  copyExample('java', project);
  await shell(project, installLines('Java').replace('~/.m2/repository', '"$REPOSITORY"'), { REPOSITORY });
  const env = { MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ''} -Dmaven.repo.local=${REPOSITORY}` };
  await expectCanaryRun(project, env);
});
