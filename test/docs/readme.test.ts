import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as cdk8s from 'cdk8s';
import { expect, test } from 'vitest';
import * as library from '../../src';
import { ROOT } from '../support/paths';

const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
const blockOf = (language) => readme.split(`\`\`\`${language}\n`)[1].split('```')[0];

test("the README's trace is what its sample prints", () => {
  const failing = blockOf('ts')
    .replace(/^import .*/gm, '')
    .replace("'x-canary': 'always'", "'x-canary': 'yes'");
  const run = () => runInNewContext(failing, { ...cdk8s, ...library, test: (_, body) => body() });
  for (const excerpt of blockOf('text').split('…\n').filter(Boolean)) expect(run).toThrow(excerpt);
});
