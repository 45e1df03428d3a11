import { homedir } from 'node:os';
import { join } from 'node:path';
import { test } from 'vitest';
import { tool } from '../support/paths';
import { run } from '../support/run';
import { emptyFolder, exampleWithPackages, expectCanaryRun, SLOW } from './workspace';

/** Keeps Maven's plugins between runs, and our builds out of the user's own repository. */
const REPOSITORY = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'cdk8s-gateway', 'maven');

const workspace = emptyFolder();

test('the jar synthesizes a canary and verifies it', SLOW, async () => {
  const flags = [`--maven-local-repository=${REPOSITORY}`, '--mvn-define=maven.javadoc.skip=true'];
  const example = await exampleWithPackages(workspace, 'java', flags);
  const env = { MAVEN_OPTS: `${process.env.MAVEN_OPTS ?? ''} -Dmaven.repo.local=${REPOSITORY}` };
  expectCanaryRun(example, await run(example, [tool('cdk8s'), 'synth'], env));
});
