import { IConstruct } from 'constructs';
import { groupBy } from '../proxy/collections';
import { compileWholeRe2 } from '../proxy/re2';
import { MatchIntent, PathIntent } from './intent';
import { Intents } from './intents';
import { subjectOf } from './match';

/** Requests that a construct asks for. */
interface Claim {
  readonly scope: IConstruct;
  readonly host: string;
  readonly path: PathIntent;
  readonly matches: readonly MatchIntent[];
}

/** On one host and path, the higher number wins: a method, then more headers, then more query parameters. */
export function rankOf(matches: readonly MatchIntent[]): number {
  const count = (...kinds: MatchIntent['on'][]) => matches.filter(({ on }) => kinds.includes(on)).length;
  return count('method') * 10_000 + count('header', 'cookie') * 100 + count('query');
}

/** Whether some request could meet both. Two patterns are taken to overlap. */
export function canMeetBoth(some: readonly MatchIntent[], others: readonly MatchIntent[]): boolean {
  return some.every((one) => others.every((other) => subjectOf(one) !== subjectOf(other) || overlap(one, other)));
}

/** Whether every request that meets `some` meets `others` too. A pattern is taken to imply only itself. */
export function implies(some: readonly MatchIntent[], others: readonly MatchIntent[]): boolean {
  return others.every((other) => some.some((one) => subjectOf(one) === subjectOf(other) && isWithin(one, other)));
}

function isWithin(one: MatchIntent, other: MatchIntent): boolean {
  if (one.on === 'method' || other.on === 'method') {
    return valuesOf(one)!.every((method) => valuesOf(other)!.includes(method));
  }
  return one.isPattern ? other.isPattern && one.value === other.value : overlap(one, other);
}

function overlap(one: MatchIntent, other: MatchIntent): boolean {
  if (one.on === 'method' || other.on === 'method') {
    return valuesOf(one)!.some((method) => valuesOf(other)!.includes(method));
  }
  if (one.isPattern === other.isPattern) return one.isPattern || one.value === other.value;
  const [pattern, text] = one.isPattern ? [one, other] : [other, one];
  return compileWholeRe2(pattern.value)!.test(text.value);
}

function valuesOf(match: MatchIntent): readonly string[] | undefined {
  if (match.on === 'method') return match.methods;
  return match.isPattern ? undefined : [match.value];
}

/** Errors for constructs that one request can reach, and that nothing ranks. */
export function* ties(intents: Intents): Iterable<string> {
  const placeOf = ({ host, path, matches }: Claim) => `${host} ${path.kind} ${path.value} ${rankOf(matches)}`;
  for (const equals of groupBy(claimsOf(intents), placeOf).values()) {
    for (const rivals of splitByValue(equals)) {
      yield* tiesAmong(rivals);
    }
  }
  const ports = groupBy(
    intents.streamRoutes,
    ({ port, serverName }) => `port ${port}${serverName ? ` for ${serverName}` : ''}`,
  );
  for (const [port, [first, ...others]] of ports) {
    yield* others.map(({ scope }) => `${first.scope.node.path} and ${scope.node.path} both claim ${port}. Move one.`);
  }
}

function claimsOf({ routes, products }: Intents): Claim[] {
  const operations = products.flatMap(({ scope, hosts, tiers }) =>
    tiers
      .flatMap((tier) => tier.operations)
      .map(({ path, methods }) => {
        const matches: MatchIntent[] = methods.length > 0 ? [{ on: 'method', methods }] : [];
        return { scope, hosts, path, matches };
      }),
  );
  return [...routes, ...operations].flatMap(({ scope, hosts, path, matches }) =>
    hosts.map((host) => ({ scope, host, path, matches })),
  );
}

/** Parts claims by the values that all of them fix, so that many tenants' routes need no pairwise check. */
function splitByValue(claims: Claim[]): Iterable<Claim[]> {
  if (claims.length < 2) return [];
  const valueOn = (subject: string, { matches }: Claim) => {
    const values = matches.filter((match) => subjectOf(match) === subject).flatMap((match) => valuesOf(match) ?? []);
    return values.length === 1 ? values[0] : undefined;
  };
  const fixed = claims[0].matches.map(subjectOf).filter((subject) => claims.every((claim) => valueOn(subject, claim)));
  return groupBy(claims, (claim) => fixed.map((subject) => valueOn(subject, claim)).join('\n')).values();
}

function* tiesAmong(claims: readonly Claim[]): Iterable<string> {
  for (const [index, claim] of claims.entries()) {
    const rival = claims.find(
      (other, at) => at < index && other.scope !== claim.scope && canMeetBoth(other.matches, claim.matches),
    );
    if (rival) {
      yield (
        `${rival.scope.node.path} and ${claim.scope.node.path} both claim the same requests (host ${claim.host}, ` +
        `${claim.path.kind} ${claim.path.value}), and neither is more specific. Change a host, a path or a match.`
      );
    }
  }
}
