import type { RE2JS } from 're2js';
import { entryOf } from './collections';
import { lazy } from './lazy';
import { hasTopLevelChoice, Pattern, PatternMatch, splitLiteralStart } from './pattern';

const re2js = lazy(() => require('re2js') as typeof import('re2js'));

/** The syntax that means the same to RE2 and to RegExp, with no repetition of a group. */
const PLAIN_ATOM = String.raw`(?:[^\\^$|?*+()[\]{}]|\\[dw\\^$.|?*+()[\]{}/]|\[\^?(?:[^\\[\]]|\\[dw.\\/-])+\])`;
const PLAIN_PATTERN = new RegExp(String.raw`^(?:${PLAIN_ATOM}[?*+]?|\((?:\?:)?|\)\??|[\^$|])*$`);
const PLAIN_TEXT = /^[ -~]{0,256}$/;
const MAX_PLAIN_LOOPS = 2;
const MAX_PLAIN_BRANCHES = 6;
const MAX_SHARED = 1000;

/** Compiles a pattern with RE2's syntax and semantics. Undefined if RE2 refuses it. */
export function compileRe2(source: string, simpler = source): Re2Pattern | undefined {
  try {
    return new Re2Pattern(source, simpler);
  } catch {
    return undefined;
  }
}

/** As `compileRe2`, for a pattern that must match the whole text. */
export function compileWholeRe2(source: string): Re2Pattern | undefined {
  const whole = `^(?:${source})$`;
  if (isPlain(source) && !hasTopLevelChoice(source)) return compileRe2(whole, `^${source.replace(/^\^/, '')}$`);
  // Checked alone too, since `a)(b` is valid once it is wrapped.
  return compileRe2(source) && compileRe2(whole);
}

/**
 * re2js takes half a millisecond to compile, and is ten times slower to match than RegExp. So RegExp stands in
 * where the two agree and it cannot backtrack far: a plain pattern with few loops, on a short ASCII text.
 */
export class Re2Pattern implements Pattern {
  /** What an anchored pattern starts with. `native` is for the rest, which thousands of routes may have in common. */
  private readonly literal: string = '';
  private readonly native: RegExp | undefined = undefined;
  private compiled: RE2JS | undefined = undefined;

  /** `simpler` means the same as `source`. */
  constructor(
    public readonly source: string,
    simpler: string,
  ) {
    if (!isPlain(simpler)) {
      this.linear();
      return;
    }
    const { literal, rest } = simpler.startsWith('^') ? splitLiteralStart(simpler) : { literal: '', rest: '' };
    this.literal = literal;
    this.native = literal ? stickyRegExp(rest) : new RegExp(simpler, 'g');
  }

  public get groupCount(): number {
    return this.native ? (withoutLiterals(this.source).match(/\((?!\?)/g) ?? []).length : this.linear().groupCount();
  }

  public test(text: string): boolean {
    return this.exec(text) !== undefined;
  }

  public exec(text: string, from = 0): PatternMatch | undefined {
    if (this.native && PLAIN_TEXT.test(text)) {
      const { literal } = this;
      if (literal && (from > 0 || !text.startsWith(literal))) return undefined;
      this.native.lastIndex = literal.length || from;
      const groups = this.native.exec(text);
      if (!groups) return undefined;
      if (literal) groups[0] = text.slice(0, this.native.lastIndex);
      return { index: groups.index - literal.length, groups };
    }
    const matcher = this.linear().matcher(text);
    if (from > text.length || !matcher.find(from)) return undefined;
    const groups = Array.from({ length: matcher.groupCount() + 1 }, (_, group) => matcher.group(group) ?? undefined);
    return { index: matcher.start(), groups };
  }

  private linear(): RE2JS {
    return (this.compiled ??= re2js().RE2JS.compile(this.source));
  }
}

const stickyRegExps = new Map<string, RegExp>();

function stickyRegExp(source: string): RegExp {
  if (stickyRegExps.size >= MAX_SHARED) stickyRegExps.clear();
  return entryOf(stickyRegExps, source, () => new RegExp(source, 'y'));
}

function withoutLiterals(source: string): string {
  return source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, 'x');
}

function isPlain(source: string): boolean {
  if (!PLAIN_TEXT.test(source) || !PLAIN_PATTERN.test(source)) return false;
  const skeleton = withoutLiterals(source).replaceAll('(?:', '(');
  const count = (operators: RegExp) => skeleton.match(operators)?.length ?? 0;
  return count(/[*+]/g) <= MAX_PLAIN_LOOPS && count(/[?|]/g) <= MAX_PLAIN_BRANCHES;
}
