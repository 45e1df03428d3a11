/** Writes Apigee's condition language. Its sources disagree on precedence, so every operand gets parentheses. */
import { MatchIntent, PathIntent } from '../../../constructs/intent';
import { cookiePattern } from './matches';

/** An absent condition always holds. */
export type Condition = string | undefined;

/** The load balancer sets this header itself, whatever the client sent. */
export const SCHEME_VARIABLE = 'request.header.x-forwarded-proto';

export function isVariableName(name: string): boolean {
  return /^[\w-]+$/.test(name);
}

/** `request.header.NAME` alone stops at the first comma. */
export function wholeHeader(name: string): string {
  return `request.header.${name}.values.string`;
}

function joined(operator: 'and' | 'or', conditions: readonly string[]): string {
  return conditions.length === 1 ? conditions[0] : conditions.map((each) => `(${each})`).join(` ${operator} `);
}

export function anyOf(conditions: readonly string[]): string {
  return joined('or', conditions);
}

export function allOf(conditions: readonly Condition[]): Condition {
  return (
    joined(
      'and',
      conditions.filter((each) => each !== undefined),
    ) || undefined
  );
}

export function noneOf(conditions: readonly string[]): Condition {
  return conditions.length > 0 ? `not (${anyOf(conditions)})` : undefined;
}

/** Routing ignores the case of a host and its port, so this must too. */
export function hostCondition(host: string): Condition {
  if (host === '*') return undefined;
  return `request.header.host ~~ "(?i)${host.replaceAll('.', '[.]').replace('*', '.*')}(:.*)?"`;
}

export function pathCondition({ kind, value }: PathIntent): Condition {
  const isThePath = `request.path = "${value}"`;
  if (kind === 'exact') return isThePath;
  return value === '/' ? undefined : anyOf([isThePath, `request.path =| "${value}/"`]);
}

export function matchCondition(match: MatchIntent): string {
  if (match.on === 'method') return anyOf(match.methods.map((method) => `request.verb = "${method}"`));
  if (match.on === 'cookie') return `${wholeHeader('cookie')} ~~ "${cookiePattern(match)}"`;
  const variable = match.on === 'header' ? wholeHeader(match.name) : `request.queryparam.${match.name}`;
  return `${variable} ${match.isPattern ? '~~' : '='} "${match.value}"`;
}

/** The language has no documented escapes, and its patterns are Java's, which lack a little of RE2's syntax. */
export function isExpressible(match: MatchIntent): boolean {
  if (match.on === 'method' || match.on === 'cookie') return true;
  const unsafe = match.isPattern ? /"|\\$|\[:\^?\w+:\]|\(\?P<|\(\?\w*U|\\[CpP]/ : /["\\]/;
  return isVariableName(match.name) && !unsafe.test(match.value);
}
