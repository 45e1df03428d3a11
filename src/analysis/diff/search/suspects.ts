import type { Prints } from './prints';
import { Both, both, pairUp, SideName, SIDES } from '../sides';
import { entryOf, groupBy } from '../../../proxy/collections';
import type { Listener, Proxy } from '../../../proxy/proxy';
import type { Route } from '../../../proxy/route';
import type { Router } from '../../../proxy/router';

/** A route that may treat some request otherwise than the other side does. */
export interface Suspect {
  readonly side: SideName;
  readonly listener: Listener;
  readonly route: Route;
  /** The other side has no route just like it. One that it has is a suspect only for its rank. */
  readonly isUnique: boolean;
}

export interface Suspects {
  readonly routes: readonly Suspect[];
  /** Those that the other side has nothing just like. */
  readonly listeners: Both<readonly Listener[]>;
  /** The listeners that answer to each other, whether or not they differ. */
  readonly listenerPairs: readonly Both<Listener>[];
}

/**
 * A request that changes must be taken, on one side at least, by a route that the other side lacks or ranks
 * otherwise, or meet a listener that differs. All other routes can be passed over, unless `all` is set.
 */
export function suspectsOf(proxies: Both<Proxy>, prints: Prints, all: boolean): Suspects {
  const doorOf = ({ schemes, port }: Listener) => `${schemes} ${port}`;
  const { pairs, left } = pairUp(
    both((side) => proxies[side].listeners),
    (listener) => `${doorOf(listener)} ${listener.hosts?.toSorted()}`,
    doorOf,
  );

  const routes: Suspect[] = [];
  const add = (side: SideName, listener: Listener, found: readonly Route[], isUnique: boolean) => {
    for (const route of found) routes.push({ side, listener, route, isUnique });
  };
  // Listeners for different hosts may share a router, which is compared once for each door.
  const compared = new Map<Router, Map<Router, Set<string>>>();
  for (const pair of pairs) {
    const doors = entryOf(
      entryOf(compared, pair.before.router, () => new Map()),
      pair.after.router,
      () => new Set(),
    );
    if (doors.has(doorOf(pair.before))) continue;
    doors.add(doorOf(pair.before));
    const { pairs: twins, left: unique } = pairUp(
      both((side) => pair[side].router.routes),
      (route) => prints.ofRoute(route),
    );
    const moved = all ? twins : reranked(twins, pair.after.router.routes);
    for (const side of SIDES) add(side, pair[side], unique[side], true);
    add(
      'after',
      pair.after,
      moved.map(({ after }) => after),
      false,
    );
  }
  for (const side of SIDES) {
    for (const listener of left[side]) add(side, listener, listener.router.routes, true);
  }

  const changed = pairs.filter(({ before, after }) => all || prints.ofListener(before) !== prints.ofListener(after));
  const listeners = both((side) => [...left[side], ...changed.map((pair) => pair[side])]);
  return { routes, listeners, listenerPairs: pairs };
}

/** Of twins in their old order, those that have passed another of their host, or been passed by one. */
function reranked(twins: readonly Both<Route>[], newOrder: readonly Route[]): Both<Route>[] {
  const newRanks = new Map(newOrder.map((route, rank) => [route, rank]));
  return [...groupBy(twins, ({ after }) => after.host).values()].flatMap((ofHost) => {
    const ranks = ofHost.map(({ after }) => newRanks.get(after)!);
    const sorted = ranks.toSorted((a, b) => a - b);
    let highest = -1;
    return ofHost.filter((_, index) => {
      highest = Math.max(highest, ranks[index]);
      return ranks[index] !== sorted[index] || highest !== ranks[index];
    });
  });
}
