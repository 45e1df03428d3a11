import { describe, expect, it } from 'vitest';
import { textsOf } from '../../../src/analysis/probes/texts';
import { compileRe2 } from '../../../src/proxy/re2';

const of = (source: string) => textsOf(compileRe2(source)!);

describe('the texts of a pattern', () => {
  it.each([
    ['^/api/v[0-9]+/users$', '/api/v0/users'],
    ['^/a(/|$)(.*)', '/a/x'],
    ['(?i)^/Shop/(?P<id>\\d{3})\\z', '/Shop/111'],
    ['^[[:upper:]]{2}-\\Qa.b\\E$', 'AA-a.b'],
    ['^\\p{N}+$', '1'],
    ['^(?:.*^(?:qa|dev)-[0-9]+$.*)$', 'qa-0'],
    ['^[^/]+\\.png$', 'x.png'],
  ])('%s plainly takes %s', (source, text) => {
    expect(of(source).taken[0]).toBe(text);
  });

  it('takes every branch', () => {
    expect(of('^/(cats|dogs|fish)/(new|old)$').taken).toEqual(
      expect.arrayContaining(['/cats/new', '/dogs/new', '/fish/new', '/cats/old']),
    );
  });

  it('stands on both sides of the bounds of a repetition', () => {
    const { taken, missed } = of('^a{2,4}$');
    expect(taken).toEqual(expect.arrayContaining(['aa', 'aaaa']));
    expect(missed).toEqual(expect.arrayContaining(['a', 'aaaaa', 'AA']));
  });

  it('stays small for nested repetitions', () => {
    const { taken, missed } = of('^((a|b){10}(c|d){10}){50}$');
    expect(taken.length).toBeGreaterThan(0);
    expect(taken.length + missed.length).toBeLessThan(200);
  });
});
