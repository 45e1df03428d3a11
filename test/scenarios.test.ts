import * as path from 'node:path';
import { globSync } from 'tinyglobby';
import { test } from 'vitest';
import { Simulator } from '../src/simulator/simulator';

const folder = path.join(__dirname, 'scenarios');

// Files and folders whose names start with _ hold manifests that scenarios share.
test.each(globSync('**/*.yaml', { cwd: folder, ignore: ['**/_*', '**/_*/**'] }).sort())('%s', (file) => {
  Simulator.verifyScenario(path.join(folder, file));
});
