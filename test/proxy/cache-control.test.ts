import { expect, it } from 'vitest';
import { lifetimeOf, parseCacheControl, parseHttpDate } from '../../src/proxy/cache-control';

const NOW = Date.UTC(2030, 0, 1);

it('reads directives in any case, with quoted values', () => {
  expect([...parseCacheControl('No-Store,private="a, b", max-age=5')])
    .toEqual([['no-store', ''], ['private', 'a, b'], ['max-age', '5']]);
});

it.each(['Tue, 01 Jan 2030 00:00:00 GMT', 'Tuesday, 01-Jan-30 00:00:00 GMT', 'Tue Jan  1 00:00:00 2030'])(
  'reads the date %s',
  (text) => expect(parseHttpDate(text)).toBe(NOW),
);

it.each([
  ['max-age=5, s-maxage=7', undefined, 7],
  ['max-age=5', 'Tue, 01 Jan 2030 00:01:00 GMT', 5],
  ['public', 'Tue, 01 Jan 2030 00:01:00 GMT', 60],
  ['public', '0', 0],
  ['public', undefined, undefined],
])('gives %s with Expires %s a lifetime of %s', (header, expires, seconds) => {
  expect(lifetimeOf(parseCacheControl(header), expires, NOW)).toBe(seconds);
});
