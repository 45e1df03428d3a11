import { Draft, overlay, requestOf, Variation, variationsOf } from './draft';
import { hostsIn, pathsIn } from './places';
import { Exchange } from '../../proxy/exchange';
import { coversHost } from '../../proxy/host-index';
import type { ClientRequest } from '../../proxy/messages';
import type { Listener } from '../../proxy/proxy';
import { Condition, Route } from '../../proxy/route';
import { Runtime } from '../../proxy/runtime';
import { defaultPort } from '../../proxy/url';

/** Where a connection goes. */
export type Door = Pick<Draft, 'scheme' | 'port'>;

/** For a layer 4 listener that takes any port. */
const SOME_PORT = 9000;
/** Bounds the search for a request that meets a route's conditions. */
const MAX_TRIALS = 2000;

export function doorsOf({ schemes, port }: Listener): Door[] {
  return schemes.map((scheme) => ({ scheme, port: port ?? defaultPort(scheme) ?? SOME_PORT }));
}

/**
 * Requests that a route would take if it had no rivals, the plainest first: one for each of its hosts' depths, its
 * paths' edges and its conditions' ways to be met. Empty if none was found.
 */
export function examplesOf(listener: Listener, route: Route): ClientRequest[] {
  return draftsOf(listener, route)
    .flatMap((draft) => [draft, ...alternativesTo(draft, route)])
    .map(requestOf);
}

/** One draft that meets the route's conditions for each door, host and path. */
export function draftsOf(listener: Listener, route: Route): Draft[] {
  // A listener for some hosts alone sees only those of a wildcard's hosts.
  const narrower = route.host.startsWith('*') ? listener.hosts?.filter((host) => coversHost(route.host, host)) : [];
  const patterns = [...new Set([route.host, ...(narrower ?? [])])];
  const paths = pathsIn(route.path);
  return doorsOf(listener).flatMap((door) =>
    patterns.flatMap(hostsIn).flatMap((host) => paths.flatMap((path) => meeting({ ...door, host, path }, route) ?? [])),
  );
}

export function conditionVariations(conditions: readonly Condition[]): Variation[] {
  return conditions.flatMap((condition) => condition.probes()).flatMap(variationsOf);
}

/** The draft, with whatever it takes to meet all of the route's conditions. */
export function meeting(draft: Draft, { conditions }: Pick<Route, 'conditions'>): Draft | undefined {
  if (conditions.length === 0) return draft;
  const pool = conditionVariations(conditions);
  let trials = 0;

  const search = (current: Draft, index: number): Draft | undefined => {
    if (index === conditions.length) return current;
    for (const candidate of candidatesFrom(current, conditions[index], pool)) {
      if (++trials > MAX_TRIALS) return undefined;
      const found = meets(candidate, conditions.slice(0, index + 1)) && search(candidate, index + 1);
      if (found) return found;
    }
    return undefined;
  };
  return search(draft, 0);
}

/** A condition may read several parts of a request, so its probes are tried in pairs once each has failed alone. */
function* candidatesFrom(draft: Draft, condition: Condition, pool: readonly Variation[]): Generator<Draft> {
  const own = conditionVariations([condition]);
  yield draft;
  for (const variation of [...own, ...pool]) yield overlay(draft, variation);
  for (const first of own) {
    for (const second of own) yield overlay(overlay(draft, first), second);
  }
}

function alternativesTo(draft: Draft, { conditions }: Route): Draft[] {
  const plain = JSON.stringify(draft);
  return conditionVariations(conditions)
    .map((variation) => overlay(draft, variation))
    .filter((other) => JSON.stringify(other) !== plain && meets(other, conditions));
}

function meets(draft: Draft, conditions: readonly Condition[]): boolean {
  const exchange = new Exchange(requestOf(draft), new Runtime());
  return conditions.every((condition) => condition.holds(exchange));
}
