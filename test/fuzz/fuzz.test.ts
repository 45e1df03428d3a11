import { expect, test } from 'vitest';
import { damagedInput, tryInput } from './trial';

// FUZZ_RUNS=100000 makes a long run. FUZZ_SEED=N FUZZ_RUNS=1 repeats one input.
const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1);

test(`${RUNS} damaged scenarios end in a result or a located error`, { timeout: 0 }, () => {
  const crashes: string[] = [];
  let served = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const input = damagedInput(seed);
    try {
      if (tryInput(input) > 0) served++;
    } catch (error) {
      crashes.push(`seed ${seed}, ${input.file}: ${error.stack}`);
    }
  }
  expect(crashes).toEqual([]);
  expect(served, 'most inputs must get as far as a request').toBeGreaterThanOrEqual(Math.floor(RUNS / 2));
  expect([Object.prototype, Object, Array.prototype].flatMap(Object.keys)).toEqual([]);
});
