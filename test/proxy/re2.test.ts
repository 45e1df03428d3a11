import fc from 'fast-check';
import { RE2JS } from 're2js';
import { expect, test } from 'vitest';
import { escapePattern, literalStart } from '../../src/proxy/pattern';
import { compileRe2, compileWholeRe2 } from '../../src/proxy/re2';

const PIECES = [
  'a',
  'b',
  '/',
  '.',
  '\\.',
  '\\d',
  '[ab]',
  '[^/]',
  '[a-]',
  '(',
  '(?:',
  ')',
  '|',
  '?',
  '*',
  '+',
  '^',
  '$',
  '{2}',
];
const source = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));
const text = fc.string({ unit: fc.constantFrom('a', 'b', '/', '.', '1', '-'), maxLength: 6 });

function reference(pattern: string) {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
}

test('the short cut through RegExp takes, refuses and captures what RE2 does', () => {
  const start = fc.constantFrom('', '^', '^a', '^/a');
  const agrees = fc.property(start, source, text, fc.boolean(), (head, tail, subject, isWhole) => {
    const pattern = head + tail;
    const ours = isWhole ? compileWholeRe2(pattern) : compileRe2(pattern);
    const theirs = reference(pattern) && reference(isWhole ? `^(?:${pattern})$` : pattern);
    expect(ours?.groupCount).toBe(theirs?.groupCount());
    const matcher = theirs?.matcher(subject);
    const groups = matcher?.find()
      ? Array.from({ length: matcher.groupCount() + 1 }, (_, n) => matcher.group(n) ?? '')
      : undefined;
    expect(
      ours
        ?.exec(subject)
        ?.groups.map((group) => group ?? '')
        .slice(),
    ).toEqual(groups);
  });
  fc.assert(agrees, { seed: 1, numRuns: 20_000 });
});

test('every match from the start begins with the literal start', () => {
  const holds = fc.property(source, text, (pattern, subject) => {
    if (compileWholeRe2(pattern)?.test(subject)) expect(subject.startsWith(literalStart(pattern))).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 10_000 });
  expect(['/v1\\.0(/|$)(.*)', '/items?', '/a|/b', '(?i)/a'].map(literalStart)).toEqual(['/v1.0', '/item', '', '']);
});

test('escaped text matches itself', () => {
  fc.assert(
    fc.property(fc.string(), (any) => compileWholeRe2(escapePattern(any))!.test(any)),
    { seed: 1 },
  );
});

test('look-around, back-references and brackets that only a wrapper would close are refused', () => {
  expect(['(?=a)', '(a)\\1', 'a)(b'].map(compileWholeRe2)).toEqual([undefined, undefined, undefined]);
});

test('a pattern that would backtrack for ever gets its answer', () => {
  expect(compileWholeRe2('(a+)+b')!.test('a'.repeat(5000))).toBe(false);
});
