import { compareText } from '../../../../proxy/collections';
import { escapePattern, literalStart } from '../../../../proxy/pattern';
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
  /** Whether it takes all, none or (undefined) some of the texts that start with a prefix, where `start` cannot tell. */
  below?(prefix: string): boolean | undefined;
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
      return { test: (text) => text === right, start: right, samples: [right, `${right}x`] };
  }
}

function caseless(wanted: string): Matcher {
  const samples = [wanted, wanted.toUpperCase(), `${wanted}x`];
  return { test: (text) => text.toLowerCase() === wanted, start: wanted, ignoresCase: true, samples };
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
  if (literals.length === 1) return matcher('=', literals[0]);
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
    below: (prefix) => (literals.join('') === start && prefix.startsWith(start) ? true : undefined),
    samples: [literals.join(''), literals.join('x'), `x${literals.join('')}x`],
  };
}

function regex(source: string): Matcher {
  const { fault } = new Pcre(source, 'java');
  if (fault?.kind === 'invalid') throw new ConditionError(`the regular expression is not valid: ${fault.message}`);
  // An open `\Q` would swallow the end of the wrapper.
  const closed = source + (/\\Q(?:(?!\\E).)*$/s.test(source) ? '\\E' : '');
  const whole = new Pcre(`\\A(?:${closed})\\z`, 'java');
  const ignoresCase = source.startsWith('(?i)');
  const bare = ignoresCase ? source.slice('(?i)'.length) : source;
  const start = literalStart(bare);
  const rest = bare.replace(/^\^|\$$/g, '').replace(escapePattern(start), '');
  const takesAllAfter = ignoresCase ? undefined : OPEN_ENDS.get(rest);
  return {
    test(text) {
      let doubt: string | undefined;
      const matches = whole.test(text, { cannotModel: (why) => (doubt = why) });
      return doubt ?? matches;
    },
    start,
    ignoresCase,
    below: (prefix) => (takesAllAfter !== undefined && prefix.startsWith(start + takesAllAfter) ? true : undefined),
    samples: fault ? [] : [whole],
  };
}

/** Ends of patterns that take any path, and what must come first. */
const OPEN_ENDS = new Map([['.*', ''], ['(/.*)?', '/'], ['(?:/.*)?', '/']]);

function path(pattern: PathPattern): Matcher {
  const onMatch = pattern.isApproximate ? pattern.doubt : true;
  return {
    test: (text) => pattern.matches(text) && onMatch,
    start: pattern.literalStart,
    below: (prefix) => pattern.below(prefix),
    samples: [pattern.example, `${pattern.example}/x`],
  };
}
