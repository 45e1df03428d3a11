import { unescape } from 'node:querystring';
import { MatchIntent, PathIntent, ValueMatch } from '../../../constructs/intent';
import { rankOf } from '../../../constructs/precedence';
import { escapePattern } from '../../../proxy/pattern';
import { ANY_HOST } from '../../../proxy/route';
import { MatchExpression } from '../resources/apisix-route';

const SCOPES = { header: 'Header', query: 'Query', cookie: 'Cookie' } as const;
const EXACT_PATH_RANK = 100_000;
/** Room between two ranks, for the rules that one route needs ahead of its main one. */
export const RULES_PER_RANK = 100;

/** APISIX compares, rewrites and re-encodes the decoded path. */
export function decoded(path: string): string {
  return unescape(path);
}

/** In `/a+b/*`, APISIX reads the segments before the star as a regular expression. A dot still matches itself. */
export function needsPatternForm({ kind, value }: PathIntent): boolean {
  return kind === 'prefix' && /[$()+]/.test(value);
}

/** APISIX looks at priority only among equal paths, and gives conditions no weight of their own. */
export function priorityOf(path: PathIntent, matches: readonly MatchIntent[]): number {
  return ((path.kind === 'exact' ? EXACT_PATH_RANK : 0) + rankOf(matches)) * RULES_PER_RANK;
}

export function schemeIs(value: 'http' | 'https'): MatchExpression {
  return { subject: { scope: 'Variable', name: 'scheme' }, op: 'Equal', value };
}

export function writeMatch(
  hosts: readonly string[],
  path: PathIntent,
  matches: readonly MatchIntent[],
  further: readonly MatchExpression[] = [],
) {
  const { paths, expressions } = writePath(path);
  const exprs = [...expressions, ...matches.filter((match) => match.on !== 'method').map(writeValueMatch), ...further];
  return {
    hosts: hosts.includes(ANY_HOST) ? undefined : hosts,
    paths,
    methods: matches.find((match) => match.on === 'method')?.methods,
    exprs: exprs.length > 0 ? exprs : undefined,
  };
}

function writePath(path: PathIntent): { paths: string[]; expressions: MatchExpression[] } {
  const text = decoded(path.value);
  if (needsPatternForm(path)) {
    const value = `^${escapePattern(text)}(/|$)`;
    return { paths: [`${text}*`], expressions: [{ subject: { scope: 'Path' }, op: 'RegexMatch', value }] };
  }
  if (path.kind === 'exact') return { paths: [text], expressions: [] };
  return { paths: text === '/' ? ['/*'] : [text, `${text}/*`], expressions: [] };
}

function writeValueMatch({ on, name, value, isPattern }: ValueMatch): MatchExpression {
  const subject = { scope: SCOPES[on], name };
  return isPattern ? { subject, op: 'RegexMatch', value: `^(?:${value})$` } : { subject, op: 'Equal', value };
}
