import { groupBy } from '../proxy/collections';
import { Refusal } from './emitter';
import { MatchIntent, RouteIntent } from './intent';
import { subjectOf } from './match';
import { implies, rankOf } from './precedence';

/** Overrides that can never apply, since on each of their hosts a more specific route takes all of their requests. */
export function* idleOverrides(routes: readonly RouteIntent[]): Iterable<Refusal> {
  const placeOf = (host: string, { path }: RouteIntent) => `${host} ${path.kind} ${path.value}`;
  const claims = routes.flatMap((route) =>
    route.matches.length > 0 ? route.hosts.map((host) => ({ host, route })) : [],
  );
  const byPlace = groupBy(claims, ({ host, route }) => placeOf(host, route));

  for (const route of routes) {
    for (const override of route.canary?.overrides ?? []) {
      const lifted: MatchIntent[] = [...route.matches, override];
      const takesAll = ({ matches }: RouteIntent) =>
        rankOf(matches) > rankOf(route.matches) && implies(lifted, matches);
      const takers = route.hosts.map((host) =>
        byPlace.get(placeOf(host, route))?.find((claim) => takesAll(claim.route)),
      );
      if (!takers.every((taker) => taker !== undefined)) continue;
      const names = [...new Set(takers.map((taker) => taker.route.scope.node.path))].join(' and ');
      yield {
        scope: route.scope,
        prop: 'overrides',
        why: `all requests with its ${subjectOf(override)} go to ${names}, which ranks higher on every gateway`,
        wayOut: 'remove that override, or change the match of one of the two',
      };
    }
  }
}
