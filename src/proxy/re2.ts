import type { RE2JS } from 're2js';
import { lazy } from './lazy';
import type { Pattern, PatternMatch } from './pattern';

const re2js = lazy(() => require('re2js') as typeof import('re2js'));

/** The syntax that means the same to RE2 and to RegExp, with no repetition of a group. */
const PLAIN_ATOM = String.raw`(?:[^\\^$|?*+()[\]{}]|\\[dw\\^$.|?*+()[\]{}/]|\[\^?(?:[^\\[\]]|\\[dw.\\/-])+\])`;
const PLAIN_PATTERN = new RegExp(String.raw`^(?:${PLAIN_ATOM}[?*+]?|\((?:\?:)?|\)\??|[\^$|])*$`);
const PLAIN_TEXT = /^[ -~]{0,256}$/;
const MAX_PLAIN_LOOPS = 2;
const MAX_PLAIN_BRANCHES = 6;

/** Compiles a pattern with RE2's syntax and semantics. Undefined if RE2 refuses it. */
export function compileRe2(source: string): Re2Pattern | undefined {
  try {
    return new Re2Pattern(source);
  } catch {
    return undefined;
  }
}

/** As `compileRe2`, for a pattern that must match the whole text. */
export function compileWholeRe2(source: string): Re2Pattern | undefined {
  // Checked alone too, since `a)(b` is valid once it is wrapped.
  return compileRe2(source) && compileRe2(`^(?:${source})$`);
}

/**
 * re2js takes half a millisecond to compile, and is ten times slower to match than RegExp. So RegExp stands in
 * where the two agree and it cannot backtrack far: a plain pattern with few loops, on a short ASCII text.
 */
export class Re2Pattern implements Pattern {
  private readonly native: RegExp | undefined;
  private compiled: RE2JS | undefined = undefined;

  constructor(public readonly source: string) {
    this.native = isPlain(source) ? new RegExp(source, 'g') : undefined;
    if (!this.native) this.linear();
  }

  public get groupCount(): number {
    return this.native ? (withoutLiterals(this.source).match(/\((?!\?)/g) ?? []).length : this.linear().groupCount();
  }

  public test(text: string): boolean {
    return this.exec(text) !== undefined;
  }

  public exec(text: string, from = 0): PatternMatch | undefined {
    if (this.native && PLAIN_TEXT.test(text)) {
      this.native.lastIndex = from;
      const groups = this.native.exec(text);
      return groups ? { index: groups.index, groups } : undefined;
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

function withoutLiterals(source: string): string {
  return source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, 'x');
}

function isPlain(source: string): boolean {
  if (!PLAIN_TEXT.test(source) || !PLAIN_PATTERN.test(source)) return false;
  const skeleton = withoutLiterals(source).replaceAll('(?:', '(');
  const count = (operators: RegExp) => skeleton.match(operators)?.length ?? 0;
  return count(/[*+]/g) <= MAX_PLAIN_LOOPS && count(/[?|]/g) <= MAX_PLAIN_BRANCHES;
}
