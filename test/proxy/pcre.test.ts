import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Pcre } from '../../src/proxy/pcre';

function doubting() {
  const doubts: string[] = [];
  return { doubts, cannotModel: (what: string) => doubts.push(what) };
}

describe('a PCRE pattern', () => {
  it.each([
    ['(?i)^beta$', 'BETA', 'betas'],
    ['a(?i:b)c', 'aBc', 'aBC'],
    ['(a(?i)b)c', 'aBc', 'aBC'],
    ['(?i)[^a-c]', 'd', 'B'],
    ['^[[:digit:]]+$', '123', '12a'],
    ['^[[:^alpha:]_]+$', '1_', '1a'],
    ['^(?!test-).+', 'prod', 'test-1'],
    ['(?<=a|bc)d', 'bcd', 'cd'],
    [String.raw`\Aab\z`, 'ab', 'ab\n'],
    ['^ab$', 'ab\n', 'ab\n\n'],
    ['(?m)^b$', 'a\nb\nc', 'a\nbc'],
    ['^a.b', 'a\rb', 'a\nb'],
    ['(?s)^a.b', 'a\nb', 'ab'],
    ['(?x) a b # c', 'ab', 'a b'],
    ['^a++b|^a*+a', 'aab', 'aaa'],
    ['^(?>a|ab)c', 'ac', 'abc'],
    [String.raw`^(?P<q>['"]).*\1$`, '"a"', '"a\''],
    [String.raw`^\Q.*\E+$`, '.**', 'ab'],
    [String.raw`^[]\-a]+$`, ']-a', 'b'],
    [String.raw`^[\w-.]+$`, 'a-b.c', 'a,b'],
    [String.raw`^[\S]\s\x41{2}$`, 'x\vAA', '  AA'],
    ['^a{b}$', 'a{b}', 'ab'],
    ['^..$', 'é', 'éé'],
    ['^a{1500}$', 'a'.repeat(1500), 'a'],
  ])('%s', (source, taken, missed) => {
    const doubts = doubting();
    const pattern = new Pcre(source);
    expect([pattern.test(taken, doubts), pattern.test(missed, doubts), doubts.doubts]).toEqual([true, false, []]);
  });

  it.each(['(a', 'a)', '[a', '*a', 'a**', 'a{2,1}', '[z-a]', '[:alpha:]', 'a\\', '(?<=a+)b', '('.repeat(9999)])(
    'is invalid: %#',
    (source) => expect(new Pcre(source).fault?.kind).toBe('invalid'),
  );

  it.each(['(a(?R)?b)', String.raw`a\Kb`, String.raw`\pL`, String.raw`(a)?\1`, '(*UTF8)a'])('reports %s', (source) => {
    const doubts = doubting();
    new Pcre(source).test('ab', doubts);
    expect(doubts.doubts).toEqual([expect.stringContaining(source)]);
  });

  it('matches characters in the dialect of Java', () => {
    expect(new Pcre('^.$', 'java').test('é')).toBe(true);
    expect(new Pcre('[a-z&&[^b]]', 'java').fault?.kind).toBe('unsupported');
  });

  it('answers, or gives up, where backtracking explodes', () => {
    const doubts = doubting();
    const text = `${'a'.repeat(60)}!`;
    expect(new Pcre('^(a+)+$').test(text, doubts)).toBe(false);
    expect(doubts.doubts).toEqual([]);
    new Pcre('^(?=a)(a+)+$').test(text, doubts);
    expect(doubts.doubts).toEqual([expect.stringContaining('backtracks too far')]);
  });

  it('captures and replaces in text that is not ASCII', () => {
    expect(new Pcre('/(é+|x)(y)?').exec('ü/é')).toEqual({ index: 1, groups: ['/é', 'é', undefined] });
    expect(new Pcre('(?>b)(é)').replace('ébébé', { render: (groups) => `<${groups[1]}>` }, 'all')).toBe('é<é><é>');
    expect(new Pcre('x*').replace('ab', { render: () => '-' }, 'all')).toBe('-a-b-');
  });

  it('never throws, and gives one answer on both engines', () => {
    const tokens = [...'ab.*+?|()[]^$-\\', '(?:', '(?i)', '{2}', '\\d', '\\W', '\\b'];
    const sources = fc.array(fc.constantFrom(...tokens), { maxLength: 7 }).map((parts) => parts.join(''));
    const texts = fc.string({ unit: fc.constantFrom(...'abA1-'), maxLength: 5 });
    const agree = fc.property(sources, texts, (source, text) => {
      const pattern = new Pcre(source);
      if (!pattern.fault) expect(new Pcre(`(?=)(?:${source})`).test(text)).toBe(pattern.test(text));
    });
    fc.assert(agree, { seed: 1, numRuns: 1500 });
  });
});
