import { Refusal } from '../../../constructs/emitter';
import { MatchIntent, RouteIntent } from '../../../constructs/intent';
import { subjectOf } from '../../../constructs/match';
import { canMeetBoth, rankOf } from '../../../constructs/precedence';
import { groupBy } from '../../../proxy/collections';
import { GKE_LIMITS } from '../resources';
import { patternsOf } from './matches';
import { pathKey } from './owners';
import { Objection, refusalsOf } from './route-refusals';
import { Site } from './site';

export function* matchRefusals(site: Site): Iterable<Refusal> {
  const { routes } = site.intents;
  for (const route of routes) yield* refusalsOf(route, objectionsTo(site, route));
  const places = routes.flatMap((route) =>
    route.hosts.map((host) => ({ route, key: `${host} ${pathKey(route.path)}` })),
  );
  for (const sharing of groupBy(places, ({ key }) => key).values()) {
    const neighbours = sharing.map(({ route }) => route);
    for (const route of neighbours) yield* refusalsOf(route, overtakings(route, neighbours));
  }
}

function* objectionsTo(site: Site, { matches, cors, canary }: RouteIntent): Iterable<Objection> {
  if (matches.some(({ on }) => on === 'method')) {
    yield ['matches', 'GKE does not support matching on the method', 'tell the routes apart by a path or a header'];
  }
  if (cors && matches.some(({ on }) => on === 'header' || on === 'cookie')) {
    const why = 'a preflight has none of the headers that matches asks for, and GKE cannot route it by its method';
    yield ['cors', why, 'tell the routes apart by a path or a query parameter'];
  }
  const ofMatches = [...patternObjections(site, 'matches', matches)];
  yield* ofMatches;
  for (const override of canary?.overrides ?? []) {
    if (matches.some((match) => subjectOf(match) === subjectOf(override))) {
      yield [
        'overrides',
        `a rule has one condition on ${subjectOf(override)}, and matches has it`,
        'override by another name',
      ];
    } else if (ofMatches.length === 0) {
      yield* patternObjections(site, 'overrides', [...matches, override]);
    }
  }
}

function* patternObjections(
  { className, gkeClass }: Site,
  prop: string,
  matches: readonly MatchIntent[],
): Iterable<Objection> {
  const patterns = patternsOf(matches);
  if (patterns.length === 0) return;
  const { regularExpressionsPerRoute: most, regularExpressionLength: longest } = GKE_LIMITS;
  if (!gkeClass.regularExpressions) {
    const why = `patterns and cookies need regular expressions, which ${className} lacks`;
    yield [prop, why, 'match an exact header or query parameter, or use a regional gatewayClass'];
  } else if (patterns.length > most || patterns.some(({ length }) => length > longest)) {
    yield [prop, `GKE allows ${most} regular expressions of ${longest} characters`, 'use fewer or shorter patterns'];
  } else if (matches.filter(({ on }) => on === 'cookie').length > 1) {
    yield [prop, 'a rule has one condition on the Cookie header', 'match one cookie at a time'];
  }
}

/** An override is a rule with one more condition, which lifts it past routes that should come before its own. */
function* overtakings({ matches, canary }: RouteIntent, neighbours: readonly RouteIntent[]): Iterable<Objection> {
  for (const override of canary?.overrides ?? []) {
    const lifted = [...matches, override];
    const rival = neighbours.find((other) => {
      const rank = rankOf(other.matches);
      return rank > rankOf(matches) && rank <= rankOf(lifted) && canMeetBoth(other.matches, lifted);
    });
    if (!rival) continue;
    const why = `its ${subjectOf(override)} could take requests from ${rival.scope.node.path}, which ranks higher`;
    yield ['overrides', why, 'give that route a path of its own, or one more condition'];
  }
}
