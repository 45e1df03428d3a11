import { basename, dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ROOT, tool } from '../support/paths';
import { run } from '../support/run';
import { scratchFolder } from '../support/scratch';
import { objectsIn } from '../support/yaml-files';
import { dryRun } from './dry-run';
import { apiServerForSuite } from './fixture';

const server = apiServerForSuite();
const examples = globSync('examples/*/main.ts', { cwd: ROOT }).map((file) => basename(dirname(file)));

test.for(examples)('the API server takes all that examples/%s writes', async (name) => {
  const output = scratchFolder();
  await run(join(ROOT, 'examples', name), [tool('cdk8s'), 'synth', '--output', output]);
  const { accepted, refusals, leftOut } = await dryRun(server(), objectsIn(output));
  console.log(`${name}: ${accepted} accepted; left out, with no public CRD: ${JSON.stringify(leftOut)}`);
  expect(refusals).toEqual([]);
  expect(accepted).toBeGreaterThan(0);
});
