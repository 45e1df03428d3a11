import * as path from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test, vi } from 'vitest';
import { Check } from '../src';
import { ROOT } from './support/paths';
import { scratchFolder } from './support/scratch';

test.each(globSync('examples/*/main.ts', { cwd: ROOT }))('what %s writes gives no finding', async (main) => {
  const output = scratchFolder();
  vi.stubEnv('CDK8S_OUTDIR', output);
  await import(path.join(ROOT, main));
  const files = globSync('**/*.yaml', { cwd: output, absolute: true });
  expect(files).not.toEqual([]);
  // Each chart is for a cluster of its own.
  for (const file of files) expect(Check.fromPaths([file]).findings).toEqual([]);
});
