import { namesCredential } from '../../../../manifests/credential-names';
import type { FieldPath } from '../../../../manifests/schema';
import { CidrSet, isAddressOrRange } from '../../../../proxy/cidr';
import type { Doubts } from '../../../../proxy/deadline';
import type { Pcre } from '../../../../proxy/pcre';
import type { Sample } from '../../../../proxy/probe';
import type { Condition } from '../../../../proxy/route';
import { contextOf } from './context';
import { toNumber, toText, Value } from './lua';
import type { Variable } from './variables';

/** Where the variables and patterns of an expression come from, and where its faults go. */
export interface ExpressionSource {
  variable(name: string, ...path: FieldPath): Variable;
  /** APISIX does not check these patterns: an invalid one never matches. */
  uncheckedPattern(source: string, ...path: FieldPath): Pcre | undefined;
  refuse(message: string, ...path: FieldPath): void;
}

/** How one operator tests a value, and values that it takes or just misses. */
interface Test {
  readonly samples: readonly Sample[];
  holds(value: Value, doubts: Doubts): boolean;
}

type Operator = (wanted: unknown, source: ExpressionSource, path: FieldPath) => Test;

const SUBJECT = /^(?:header|query parameter|cookie|variable) (\S+)/;
const DEEPEST = 100;
const NEVER: Condition = { description: 'an invalid expression', holds: () => false, probes: () => [] };

const listOf = (wanted: unknown): unknown[] => (Array.isArray(wanted) ? wanted : []);

function equality(wanted: unknown): Test {
  return {
    samples: [String(wanted), `${wanted}x`],
    holds: (value) => (typeof wanted === 'number' ? toNumber(value) : value) === (wanted ?? undefined),
  };
}

function negated({ samples, holds }: Test): Test {
  return { samples, holds: (value, doubts) => !holds(value, doubts) };
}

function ordering(compare: (value: number, bound: number) => boolean): Operator {
  return (wanted) => {
    const bound = toNumber(wanted) ?? NaN;
    return {
      samples: [bound - 1, bound, bound + 1].map(String),
      holds: (value) => compare(toNumber(value) ?? NaN, bound),
    };
  };
}

function search(flags: string): Operator {
  return (wanted, source, path) => {
    const pattern = source.uncheckedPattern(flags + String(wanted), ...path);
    return {
      samples: pattern ? [pattern] : [],
      holds: (value, doubts) =>
        value !== undefined && value !== false && !!pattern?.test(toText(value, doubts), doubts),
    };
  };
}

const addressMatch: Operator = (wanted, source, path) => {
  const entries = [wanted].flat().map(String);
  if (entries.length === 0 || !entries.every(isAddressOrRange)) {
    source.refuse('must be an IP address or a CIDR range, or a list of them.', ...path);
  }
  const ranges = new CidrSet(entries);
  return { samples: ranges.entries, holds: (value) => typeof value === 'string' && ranges.has(value) };
};

const OPERATORS = new Map(Object.entries<Operator>({
  '==': equality,
  '~=': (wanted) => negated(equality(wanted)),
  '>': ordering((value, bound) => value > bound),
  '>=': ordering((value, bound) => value >= bound),
  '<': ordering((value, bound) => value < bound),
  '<=': ordering((value, bound) => value <= bound),
  '~~': search(''),
  '~*': search('(?i)'),
  in: (wanted) => {
    const members = new Set(listOf(wanted));
    return { samples: [...listOf(wanted).map(String), 'x'], holds: (value) => members.has(value) };
  },
  has: (wanted) => ({ samples: [], holds: (value) => listOf(value).includes(wanted) }),
  ipmatch: addressMatch,
}));

function comparison(parts: readonly unknown[], source: ExpressionSource, path: FieldPath): Condition {
  const isNegated = parts.length === 4;
  const [name, ...rest] = parts;
  // `[name, value]` is short for equality, and APISIX puts its value in lower case, as it does an operator.
  const [spelled, wanted] = parts.length === 2 ? ['==', String(rest[0]).toLowerCase()] : rest.slice(Number(isNegated));
  const operator = OPERATORS.get(String(spelled).toLowerCase());
  if (typeof name !== 'string' || parts.length < 2 || (isNegated && rest[0] !== '!')) {
    source.refuse('must be [variable, operator, value], or [variable, "!", operator, value].', ...path);
    return NEVER;
  }
  if (!operator) {
    source.refuse(`must have one of the operators ${[...OPERATORS.keys()].join(' ')}.`, ...path);
    return NEVER;
  }
  const subject = source.variable(name, ...path);
  const test = operator(wanted, source, [...path, parts.length - 1]);
  return {
    description: `${subject.description} ${isNegated ? '! ' : ''}${spelled} ${JSON.stringify(wanted)}`,
    holds: (exchange) => test.holds(subject.read(contextOf(exchange)), exchange) !== isNegated,
    probes: () => test.samples.flatMap(subject.probes),
  };
}

/** The word is AND or OR, with `!` before it to negate. */
export function combined(word: string, operands: readonly Condition[]): Condition {
  const isNegated = word.startsWith('!');
  const isAny = word.endsWith('OR');
  const descriptions = operands.map(({ description }) => description);
  const whole = `${isNegated ? 'not ' : ''}(${descriptions.join(isAny ? ' or ' : ' and ')})`;
  // Reports hide the values of a description that starts with the name of a credential.
  const credential = descriptions.map((each) => SUBJECT.exec(each)).find((found) => found && namesCredential(found[1]));
  return {
    description: credential ? `${credential[0]} and others: ${whole}` : whole,
    holds: (exchange) => operands[isAny ? 'some' : 'every']((operand) => operand.holds(exchange)) !== isNegated,
    probes: () => operands.flatMap((operand) => operand.probes()),
  };
}

function logicWordOf([first]: readonly unknown[]): string | undefined {
  return typeof first === 'string' && /^!?(?:AND|OR)$/i.test(first) ? first.toUpperCase() : undefined;
}

function expression(parts: unknown, source: ExpressionSource, path: FieldPath): Condition {
  if (!Array.isArray(parts) || path.length > DEEPEST) {
    source.refuse(`must be a list, nested at most ${DEEPEST} deep.`, ...path);
    return NEVER;
  }
  const word = logicWordOf(parts);
  if (!word && !Array.isArray(parts[0])) return comparison(parts, source, path);
  if (word && parts.length < 3) source.refuse(`must have two or more expressions after ${word}.`, ...path);
  const first = word ? 1 : 0;
  const operands = parts.slice(first).map((part, index) => expression(part, source, [...path, first + index]));
  return combined(word ?? 'AND', operands);
}

/** The conditions of an expression list, all of which must hold. */
export function parseExpressions(list: readonly unknown[], source: ExpressionSource, path: FieldPath): Condition[] {
  if (logicWordOf(list)) return [expression(list, source, path)];
  if (list.length > 0 && !Array.isArray(list[0])) {
    source.refuse('must be a list of expressions: put a single one in brackets of its own.', ...path);
    return [NEVER];
  }
  return list.map((parts, index) => expression(parts, source, [...path, index]));
}
