import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decodeJson, encodeJson } from '../../../../../src/gateways/apisix/read/data-plane/json';

const SEEDED = { seed: 1, numRuns: 300 };

it('reads standard JSON as the standard does', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), (value, indent) => {
      const text = JSON.stringify(value, undefined, indent);
      expect(decodeJson(text)).toEqual({ value: JSON.parse(text) });
    }),
    SEEDED,
  );
});

it.each([
  ['[007, +1, 0x1F, 1., -inf]', [7, 1, 31, 1, -Infinity]],
  ['"a\tb"', 'a\tb'],
  ['"\\ud83d\\ude00\\/"', '😀/'],
])('also takes %s', (text, value) => {
  expect(decodeJson(text)).toEqual({ value });
});

it.each([
  ['not json', 'Expected value but found invalid token at character 1'],
  ['{qty: 1}', 'Expected object key string but found invalid token at character 2'],
  ['{"é":1', 'Expected comma or object end but found T_END at character 8'],
  ['{"a":}', 'Expected value but found T_OBJ_END at character 6'],
  ['{"a":1,}', 'Expected object key string but found T_OBJ_END at character 8'],
  ['{"a" "b"}', 'Expected colon but found T_STRING at character 6'],
  ['[true null]', 'Expected comma or array end but found T_NULL at character 7'],
  ['{}{}', 'Expected the end but found T_OBJ_BEGIN at character 3'],
  ['"abc', 'Expected value but found unexpected end of string at character 5'],
  ['"a\\x"', 'Expected value but found invalid escape code at character 3'],
  ['"\\ud83d"', 'Expected value but found invalid unicode escape code at character 2'],
  ['-', 'Expected value but found invalid number at character 1'],
  ['['.repeat(5000), 'Found too many nested data structures (1001) at character 1001'],
])('words fault %# as APISIX does', (text, fault) => {
  expect(decodeJson(text)).toEqual({ fault });
});

it('writes numbers with 14 digits', () => {
  expect(encodeJson([1.0, 0.1 + 0.2, 99999999999999, 1234567890123456, 0.00001, { a: [] }])).toBe(
    '[1,0.3,99999999999999,1.2345678901235e+15,1e-05,{"a":[]}]',
  );
});
