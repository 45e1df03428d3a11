export type Operator = '=' | '!=' | ':=' | '>' | '>=' | '<' | '<=' | '=|' | '~' | '~~' | '~/';

export type Operand =
  | { readonly type: 'variable'; readonly name: string }
  /** `text` is how it reads beside a string: a number keeps the digits that were typed. */
  | { readonly type: 'literal'; readonly value: string | number | boolean | null; readonly text: string };

export interface Comparison {
  readonly type: 'comparison';
  readonly left: Operand;
  readonly operator: Operator;
  readonly right: Operand;
}

export type Expression =
  | Comparison
  | { readonly type: 'not'; readonly operand: Expression }
  /** `mixed`: both `and` and `or` with no parentheses, on whose precedence Google's pages disagree. */
  | { readonly type: 'and' | 'or' | 'mixed'; readonly operands: readonly Expression[] }
  /** An operand with no operator, which Google's grammar does not have. */
  | { readonly type: 'bare'; readonly operand: Operand };

export class ConditionError extends Error {}

const SPELLINGS: Readonly<Record<Operator, readonly string[]>> = {
  '=': ['==', 'equals', 'is'],
  '!=': ['notequals', 'isnot'],
  ':=': ['equalscaseinsensitive'],
  '>': ['greaterthan'],
  '>=': ['greaterthanorequals'],
  '<': ['lesserthan'],
  '<=': ['lesserthanorequals'],
  '=|': ['startswith'],
  '~': ['matches', 'like'],
  '~~': ['javaregex'],
  '~/': ['matchespath', 'likepath'],
};

const OPERATORS = new Map(
  Object.entries(SPELLINGS).flatMap(([symbol, others]) =>
    [symbol, ...others].map((each) => [each, symbol as Operator]),
  ),
);

const JOINERS = new Map<string, 'and' | 'or'>([
  ['and', 'and'],
  ['&&', 'and'],
  ['or', 'or'],
  ['||', 'or'],
]);
const CONSTANTS = new Map([
  ['null', null],
  ['true', true],
  ['false', false],
]);

const TOKEN = /"[^"]*"|'[^']*'|[\w.-]+|&&|\|\||[=!:<>]=|=\||~[~/]|\S/g;
const MAX_DEPTH = 100;

/** Throws a ConditionError that says where the text goes wrong. */
export function parseCondition(text: string): Expression {
  const tokens = [...text.matchAll(TOKEN)];
  let position = 0;
  const peek = () => tokens.at(position)?.[0].toLowerCase() ?? '';
  const accept = (...wanted: string[]) => wanted.includes(peek()) && ++position > 0;

  function fail(wanted: string): never {
    const token = tokens.at(position);
    if (!token) throw new ConditionError(`expected ${wanted} at the end`);
    const problem = /^["']$/.test(token[0]) ? 'a quote is not closed' : `expected ${wanted}`;
    throw new ConditionError(`${problem} at character ${token.index + 1}`);
  }

  function expression(depth: number): Expression {
    const operands = [term(depth)];
    const joiners = new Set<'and' | 'or'>();
    for (let joiner; (joiner = JOINERS.get(peek())); operands.push(term(depth))) {
      joiners.add(joiner);
      position++;
    }
    return joiners.size === 0 ? operands[0] : { type: joiners.size > 1 ? 'mixed' : [...joiners][0], operands };
  }

  function term(depth: number): Expression {
    if (depth > MAX_DEPTH) throw new ConditionError(`it is nested more than ${MAX_DEPTH} deep`);
    if (accept('not', '!')) return { type: 'not', operand: term(depth + 1) };
    if (accept('(')) {
      const inner = expression(depth + 1);
      return accept(')') ? inner : fail('"and", "or" or ")"');
    }
    const left = operand();
    if (peek() === '' || peek() === ')' || JOINERS.has(peek())) return { type: 'bare', operand: left };
    const operator = OPERATORS.get(peek()) ?? fail('an operator');
    position++;
    return { type: 'comparison', left, operator, right: operand() };
  }

  function operand(): Operand {
    const found = JOINERS.has(peek()) ? undefined : operandOf(tokens.at(position)?.[0] ?? '');
    if (!found) fail('a variable, a "string" or a number');
    position++;
    return found;
  }

  const whole = expression(0);
  return position === tokens.length ? whole : fail('"and" or "or"');
}

function operandOf(token: string): Operand | undefined {
  const inner = token.slice(1, -1);
  if (token.length > 1 && token[0] === '"') return { type: 'literal', value: inner, text: inner };
  if (token.length > 1 && token[0] === "'") return { type: 'variable', name: inner };
  const constant = CONSTANTS.get(token.toLowerCase());
  if (constant !== undefined) return { type: 'literal', value: constant, text: String(constant) };
  const digits = /^(-?\d+(?:\.\d+)?)[lfd]?$/i.exec(token)?.[1];
  if (digits) return { type: 'literal', value: Number(digits), text: digits };
  return /^[\w.-]+$/.test(token) ? { type: 'variable', name: token } : undefined;
}
