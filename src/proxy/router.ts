import { groupBy } from './collections';
import type { Exchange } from './exchange';
import { HostIndex } from './host-index';
import { PrefixTree } from './prefix-tree';
import type { PathRule, Route } from './route';
import type { Trace } from './trace';

/**
 * Tries the routes of the exact host, then of each wildcard from the longest. Among the routes of one
 * host pattern, the first in the order given whose path and conditions fit is taken.
 */
export class Router {
  private tables: HostIndex<PathTable> | undefined = undefined;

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
    this.tables ??= new HostIndex(
      [...groupBy(this.routes, (route) => route.host)].map(([pattern, routes]) => [pattern, new PathTable(routes)]),
    );
    const candidates: Route[] = [];
    for (const table of this.tables.covering(host)) {
      table.collect(path, candidates);
    }
    return candidates;
  }
}

/** The routes of one host pattern. The trees hold positions in `routes`, which are also ranks. */
class PathTable {
  private readonly caseSensitive = new PrefixTree<number>();
  private caseless: PrefixTree<number> | undefined = undefined;

  constructor(private readonly routes: readonly Route[]) {
    routes.forEach(({ path }, rank) => {
      if (path.ignoreCase) {
        (this.caseless ??= new PrefixTree()).add(path.text.toLowerCase(), rank);
      } else {
        this.caseSensitive.add(path.text, rank);
      }
    });
  }

  public collect(path: string, candidates: Route[]): void {
    const ranks: number[] = [];
    this.caseSensitive.collect(path, ranks);
    this.caseless?.collect(path.toLowerCase(), ranks);
    if (ranks.length > 1) ranks.sort((a, b) => a - b);
    for (const rank of ranks) candidates.push(this.routes[rank]);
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
