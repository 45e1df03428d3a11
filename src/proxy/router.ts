import type { Exchange } from './exchange';
import { HostIndex } from './host-index';
import { lazy } from './lazy';
import { PrefixTrees } from './prefix-trees';
import type { PathRule, Route } from './route';
import type { Trace } from './trace';

/**
 * Tries the routes of the exact host, then of each wildcard from the longest. Among the routes of one
 * host pattern, the first in the order given whose path and conditions fit is taken.
 */
export class Router {
  private readonly index = lazy(() => {
    const paths = new PrefixTrees(this.routes.map(({ host, path }, rank) => ({ group: host, key: path.text, rank })));
    return { hosts: new HostIndex(paths.roots), paths };
  });

  constructor(public readonly routes: readonly Route[]) {}

  public match(exchange: Exchange): Route | undefined {
    const { routingHost, routingPath, trace } = exchange;
    const candidates = this.candidates(routingHost, routingPath);
    const winner = candidates.find((route) => fitsPath(route.path, routingPath) && !unmetCondition(route, exchange));
    if (trace) traceCandidates(trace, candidates, winner, exchange);
    return winner;
  }

  /** The routes whose host fits and whose fixed text starts the path, best first. */
  public candidates(host: string, path: string): Route[] {
    const { hosts, paths } = this.index();
    const candidates: Route[] = [];
    for (const root of hosts.covering(host)) {
      const ranks: number[] = [];
      paths.collect(root, path, ranks);
      if (ranks.length > 1) ranks.sort((a, b) => a - b);
      for (const rank of ranks) {
        const route = this.routes[rank];
        if (route.path.ignoreCase || path.startsWith(route.path.text)) candidates.push(route);
      }
    }
    return candidates;
  }
}

/** For a path that is known to start with the rule's text. */
export function fitsPath({ kind, text, pattern }: PathRule, path: string): boolean {
  const endsWell =
    kind === 'characters' || path.length === text.length || (kind === 'segments' && path[text.length] === '/');
  return endsWell && (!pattern || pattern.test(path));
}

function unmetCondition(route: Route, exchange: Exchange) {
  return route.conditions.find((condition) => !condition.holds(exchange));
}

function traceCandidates(trace: Trace, candidates: Route[], winner: Route | undefined, exchange: Exchange): void {
  let decided = false;
  for (const route of candidates.filter(({ path }) => fitsPath(path, exchange.routingPath))) {
    const won = route === winner;
    // The gateway never evaluated the conditions of routes behind the winner, so neither may the trace.
    decided ||= won;
    trace.events.push({ type: 'candidate', route, won, unmet: decided ? undefined : unmetCondition(route, exchange) });
  }
}
