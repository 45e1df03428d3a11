import { expect, test } from 'vitest';
import { parseSeconds } from '../../../../src/gateways/apisix/read/durations';

test.each([
  ['5s', 5], ['1m30s', 90], ['1.5h', 5400], ['500ms', 0.5], ['.5s', 0.5], ['0', 0], ['-2s', -2], ['+1s', 1],
  ['1000000us', 1], ['0.1s0.9s', 1],
])('Go reads %s as %d seconds', (text, seconds) => {
  expect(parseSeconds(text)).toBe(seconds);
});

test.each(['5', '1d', '', 's', '.s', '5 s', '5S', '1s ', '1s-1s', '9999999h'])('Go refuses "%s"', (text) => {
  expect(parseSeconds(text)).toBeUndefined();
});
