/** A compiled regular expression, of any dialect. It searches, unless it is anchored. */
export interface Pattern {
  /** With its anchors and inline flags. */
  readonly source: string;
  test(text: string): boolean;
  /** The first match at or after `from`. */
  exec(text: string, from?: number): PatternMatch | undefined;
}

export interface PatternMatch {
  readonly index: number;
  /** The whole match, then each group; undefined for one that took no part. */
  readonly groups: readonly (string | undefined)[];
}

/** A pattern that matches just this text, in RE2, PCRE, Java and JavaScript alike. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.|?*+()[\]{}]/g, '\\$&');
}

/** The text that every match of a pattern starts with, given that it is matched from the start. */
export function literalStart(source: string): string {
  return splitLiteralStart(source).literal;
}

export function splitLiteralStart(source: string): { literal: string; rest: string } {
  if (hasTopLevelChoice(source)) return { literal: '', rest: source };
  const [written, literal] = /^\^?((?:(?:[^\\^$.|?*+()[\]{}\ud800-\udfff]|\\[^\w\s])(?![?*+{]))*)/.exec(source)!;
  return { literal: literal.replace(/\\(.)/g, '$1'), rest: source.slice(written.length) };
}

export function hasTopLevelChoice(source: string): boolean {
  if (!source.includes('|')) return false;
  let depth = 0;
  for (const [token] of source.matchAll(/\\Q.*?(?:\\E|$)|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|[()|]/gs)) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (token === '|' && depth === 0) return true;
  }
  return false;
}
