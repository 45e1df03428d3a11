import { expect, test } from 'vitest';
import { Cycle } from '../../src/proxy/choice';
import { ExpiringMap } from '../../src/proxy/expiring-map';
import { FixedWindow } from '../../src/proxy/limits/fixed-window';
import { SlidingWindow } from '../../src/proxy/limits/sliding-window';
import { TokenBucket } from '../../src/proxy/limits/token-bucket';

const TIMES = [0, 900, 999, 1000, 1001, 1900];
const admitted = (take: (now: number) => boolean) => TIMES.filter(take);

test('a fixed window forgets all at its end', () => {
  const window = new FixedWindow();
  expect(admitted((now) => window.take(now, 2, now + 1000))).toEqual([0, 900, 1000, 1001]);
});

test('a sliding window forgets each request one window after it', () => {
  const window = new SlidingWindow();
  expect(admitted((now) => window.take(now, 2, 1000))).toEqual([0, 900, 1000, 1900]);
});

test('a bucket regains tokens in whole steps', () => {
  const bucket = new TokenBucket({ capacity: 2, tokensPerFill: 1, fillIntervalMs: 1000 }, 0);
  expect(admitted((now) => bucket.take(now))).toEqual([0, 900, 1000]);
});

test('a growing map sheds stale values and keeps live ones', () => {
  const map = new ExpiringMap();
  map.set('live', { isStale: () => false }, 0);
  for (let now = 0; now < 5000; now++) map.set(`key ${now}`, { isStale: (later) => later > now }, now);
  expect([map.get('live'), map.get('key 0')]).toEqual([expect.anything(), undefined]);
});

test('every turn of a cycle gives each option its exact share', () => {
  const cycle = new Cycle([3, 0, 1, 2]);
  const turn = () => Array.from({ length: 6 }, () => cycle.next()).sort();
  expect([turn(), turn()]).toEqual(Array(2).fill([0, 0, 0, 2, 3, 3]));
});
