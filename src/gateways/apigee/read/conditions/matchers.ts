import { compareText } from '../../../../proxy/collections';
import { lazy } from '../../../../proxy/lazy';
import { literalStart } from '../../../../proxy/pattern';
import { Pcre } from '../../../../proxy/pcre';
import { Sample } from '../../../../proxy/probe';
import { PathPattern } from '../path-patterns';
import { ConditionError, Operator } from './syntax';

/** True, false, or why the simulator cannot tell. */
export type Verdict = boolean | string;

/** An operator with the text on its right. */
export interface Matcher {
  test(text: string): Verdict;
  /** What every text that it takes starts with. */
  readonly start: string;
  /** `start` holds only if case is ignored. */
  readonly ignoresCase?: boolean;
  /** Whether it takes all, none or (undefined) some of the texts that start with a prefix. */
  below?(prefix: string): boolean | undefined;
  /** All that it takes, where that can be said as globs: for each, the texts between its stars. */
  readonly globs?: readonly (readonly string[])[];
  readonly samples: readonly Sample[];
}

export const ORDERS = new Map<Operator, (difference: number) => boolean>([
  ['>', (difference) => difference > 0],
  ['>=', (difference) => difference >= 0],
  ['<', (difference) => difference < 0],
  ['<=', (difference) => difference <= 0],
]);

/** `!=` is not among them: it is the negation of `=`. */
export function matcher(operator: Operator, right: string): Matcher {
  const order = ORDERS.get(operator);
  if (order) return { test: (text) => order(compareText(text, right)), start: '', samples: [right, `${right}0`, '0'] };
  switch (operator) {
    case ':=':
      return caseless(right.toLowerCase());
    case '=|':
      return glob([right, '']);
    case '~':
      return glob(literalsOf(right));
    case '~~':
      return regex(right);
    case '~/':
      return path(new PathPattern(right));
    default:
      return exactly(right);
  }
}

function exactly(wanted: string): Matcher {
  return {
    test: (text) => text === wanted,
    start: wanted,
    globs: [[wanted]],
    below: (prefix) => (wanted.startsWith(prefix) ? undefined : false),
    samples: [wanted, `${wanted}x`],
  };
}

function caseless(wanted: string): Matcher {
  const samples = [wanted, wanted.toUpperCase(), `${wanted}x`];
  return {
    test: (text) => text.toLowerCase() === wanted,
    start: wanted,
    ignoresCase: true,
    globs: [[wanted]],
    samples,
  };
}

/** The texts between a glob's stars. */
function literalsOf(source: string): string[] {
  const literals = [''];
  for (const [token] of source.matchAll(/%.|./gs)) {
    if (token === '*') literals.push('');
    else literals[literals.length - 1] += token.at(-1);
  }
  return literals;
}

function glob(literals: readonly string[]): Matcher {
  if (literals.length === 1) return exactly(literals[0]);
  const [start, end, middle] = [literals[0], literals.at(-1)!, literals.slice(1, -1)];
  return {
    test(text) {
      if (!text.startsWith(start)) return false;
      let offset = start.length;
      for (const literal of middle) {
        const found = text.indexOf(literal, offset);
        if (found < 0) return false;
        offset = found + literal.length;
      }
      return text.length - offset >= end.length && text.endsWith(end);
    },
    start,
    globs: [literals],
    below(prefix) {
      if (prefix.startsWith(start)) return literals.join('') === start || undefined;
      return start.startsWith(prefix) ? undefined : false;
    },
    samples: [literals.join(''), literals.join('x'), `x${literals.join('')}x`],
  };
}

/** A text with `.*` before or after it, or with a tail such as `(/.*)?`: the usual way to write a host or a path. */
const GLOB_LIKE = /^(\(\?i\))?\^?(\.\*)?((?:[\w/:-]|\\[./-]|\[\.\])*)(?:(\.\*)|\((?:\?:)?([/:])\.\*\)\?)?\$?$/;
const PRINTABLE = /^[ -~]*$/;

function regex(source: string): Matcher {
  // An open `\Q` would swallow the end of the wrapper.
  const isQuoting = source.lastIndexOf('\\Q') > source.lastIndexOf('\\E');
  const whole = lazy(() => new Pcre(`\\A(?:${source}${isQuoting ? '\\E' : ''})\\z`, 'java'));
  function search(text: string): Verdict {
    let doubt: string | undefined;
    const matches = whole().test(text, { cannotModel: (why) => (doubt = why) });
    return doubt ?? matches;
  }

  const parts = GLOB_LIKE.exec(source);
  if (parts) return asGlobs(parts, search);
  const { fault } = new Pcre(source, 'java');
  if (fault?.kind === 'invalid') throw new ConditionError(`the regular expression is not valid: ${fault.message}`);
  const ignoresCase = source.startsWith('(?i)');
  const start = literalStart(ignoresCase ? source.slice('(?i)'.length) : source);
  return { test: search, start, ignoresCase, samples: fault ? [] : [whole()] };
}

/** Globs cost nothing to compile, and say plainly where they hold. */
function asGlobs([, flag, anyStart, escaped, anyEnd, separator]: readonly string[], search: Matcher['test']): Matcher {
  const fold = (text: string) => (flag ? text.toLowerCase() : text);
  const text = fold(escaped.replace(/[\\[\]]/g, ''));
  const endings = [anyEnd ? [text, ''] : [text], ...(separator ? [[text + separator, '']] : [])];
  const globs = endings.map((ending) => (anyStart ? ['', ...ending] : ending));
  const matchers = globs.map(glob);
  return {
    test: (subject) => (PRINTABLE.test(subject) ? matchers.some(({ test }) => test(fold(subject))) : search(subject)),
    start: anyStart ? '' : text,
    ignoresCase: Boolean(flag),
    globs,
    below(prefix) {
      const verdicts = matchers.map((each) => each.below!(fold(prefix)));
      return verdicts.includes(true) || (verdicts.includes(undefined) ? undefined : false);
    },
    samples: matchers.flatMap(({ samples }) => samples),
  };
}

function path(pattern: PathPattern): Matcher {
  const onMatch = pattern.isApproximate ? pattern.doubt : true;
  return {
    test: (text) => pattern.matches(text) && onMatch,
    start: pattern.literalStart,
    below: (prefix) => pattern.below(prefix),
    samples: [pattern.example, `${pattern.example}/x`],
  };
}
