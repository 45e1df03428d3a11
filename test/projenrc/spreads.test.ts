import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { withFastSpreads } from '../../projenrc/spreads';

test('a leading spread is rewritten, and the code means the same', () => {
  const code = '(a => [{ ...a, b: { ...a, x: 2 } }, { ...a }, { x: 0, ...a }, "{ ...a, b }"])({ x: 1 })';
  const rewritten = withFastSpreads(code);
  expect(rewritten.match(/\.\.\.null/g)).toHaveLength(2);
  expect(runInThisContext(rewritten)).toEqual([{ x: 1, b: { x: 2 } }, { x: 1 }, { x: 1 }, '{ ...a, b }']);
});
