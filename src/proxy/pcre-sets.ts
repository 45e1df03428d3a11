/** Ranges of code points, both ends included. */
export type CharacterSet = readonly (readonly [first: number, last: number])[];

const LAST_CODE_POINT = 0x10ffff;

/** From pairs of characters, such as `azAZ`. */
export function setOf(pairs: string): CharacterSet {
  return Array.from({ length: pairs.length / 2 }, (_, at) => [pairs.charCodeAt(at * 2), pairs.charCodeAt(at * 2 + 1)]);
}

export const POSIX_CLASSES = new Map(Object.entries({
  alnum: '09AZaz',
  alpha: 'AZaz',
  ascii: '\0\x7f',
  blank: '\t\t  ',
  cntrl: '\0\x1f\x7f\x7f',
  digit: '09',
  graph: '!~',
  lower: 'az',
  print: ' ~',
  punct: '!/:@[`{~',
  space: '\t\r  ',
  upper: 'AZ',
  word: '09AZ__az',
  xdigit: '09AFaf',
}));

/** By the letter after the backslash. Its capital is the complement. */
export const SHORTHANDS = new Map(Object.entries({
  d: '09',
  w: '09AZ__az',
  s: '\t\r  ',
  h: '\t\t  \xa0\xa0',
  v: '\n\r\x85\x85',
}));

export function complementOf(set: CharacterSet): CharacterSet {
  const gaps: [number, number][] = [];
  let next = 0;
  for (const [first, last] of set.toSorted((a, b) => a[0] - b[0])) {
    if (first > next) gaps.push([next, first - 1]);
    next = Math.max(next, last + 1);
  }
  return next > LAST_CODE_POINT ? gaps : [...gaps, [next, LAST_CODE_POINT]];
}

/** Adds the other case of each ASCII letter, which is all that either dialect folds by default. */
export function inBothCases(set: CharacterSet): CharacterSet {
  const shifted = (from: number, by: number): CharacterSet =>
    set
      .map(([first, last]) => [Math.max(first, from) + by, Math.min(last, from + 25) + by] as const)
      .filter(([first, last]) => first <= last);
  return [...set, ...shifted(65, 32), ...shifted(97, -32)];
}

/** The set as a class that RE2 and RegExp (with the `u` flag) read alike. */
export function classOf(set: CharacterSet, negated = false): string {
  const written = (code: number) => {
    if (code > 0xff) return String.fromCodePoint(code);
    const character = String.fromCharCode(code);
    return /[\w./]/.test(character) ? character : `\\x${code.toString(16).padStart(2, '0')}`;
  };
  const ranges = set.map(([first, last]) => (first === last ? written(first) : `${written(first)}-${written(last)}`));
  return `[${negated ? '^' : ''}${ranges.join('')}]`;
}
