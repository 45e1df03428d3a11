import { string } from '../../../manifests/schema';

const UNIT_MS = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

export function duration(description: string) {
  return string({ description, pattern: /^([0-9]{1,5}(h|m|s|ms)){1,4}$/ });
}

/** Of a duration such as `1m30s`. */
export function millisecondsOf(text: string): number {
  const parts = [...text.matchAll(/(\d+)(ms|h|m|s)/g)];
  return parts.reduce((total, [, count, unit]) => total + Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS], 0);
}
