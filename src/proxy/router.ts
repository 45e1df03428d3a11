import type { Exchange } from './exchange';
import { HostIndex } from './host-index';
import { lazy } from './lazy';
import { PrefixEntry, PrefixTrees } from './prefix-trees';
import type { PathRule, Route } from './route';
import type { Trace } from './trace';

/** Marks the end of a host or a path in the trees. */
const END = '\0';
/** The trees ignore letter case, and cannot tell an END in a text from its end. */
const BEYOND_THE_TREES = /[A-Z\0]/;
const ENDINGS = { exact: [END], segments: [END, '/'], characters: [''] };
/** The routes of all exact hosts are in one tree, under their host. Each wildcard has a tree of its own. */
const EXACT = '';

/**
 * Tries the routes of the exact host, then of each wildcard from the longest. Among the routes of one
 * host pattern, the first in the order given whose path and conditions fit is taken.
 */
export class Router {
  private readonly index = lazy(() => {
    const trees = new PrefixTrees(this.routes.flatMap(entriesOf));
    const wildcards = new HostIndex([...trees.roots].filter(([group]) => group !== EXACT));
    // Reading a rule costs cache misses, so it is left to those that the trees cannot settle.
    const isSettled = Uint8Array.from(this.routes, ({ path }) =>
      Number(!path.pattern && !BEYOND_THE_TREES.test(path.text)),
    );
    return { trees, exact: trees.roots.get(EXACT), wildcards, isSettled };
  });

  constructor(public readonly routes: readonly Route[]) {}

  public match(exchange: Exchange): Route | undefined {
    const { routingHost, routingPath, trace } = exchange;
    const winner = this.find(routingHost, routingPath, (route) => !unmetCondition(route, exchange));
    if (trace) traceCandidates(trace, this.candidates(routingHost, routingPath), winner, exchange);
    return winner;
  }

  /** The routes whose host and path fit, best first. */
  public candidates(host: string, path: string): Route[] {
    const candidates: Route[] = [];
    this.find(host, path, (route) => {
      candidates.push(route);
      return false;
    });
    return candidates;
  }

  private find(host: string, path: string, takes: (route: Route) => boolean): Route | undefined {
    const { trees, exact, wildcards, isSettled } = this.index();
    const isUsual = !BEYOND_THE_TREES.test(path);
    const findIn = (root: number | undefined, text: string) => {
      const ranks: number[] = [];
      trees.collect(root, text, ranks);
      if (ranks.length > 1) ranks.sort((a, b) => a - b);
      for (const rank of ranks) {
        const route = this.routes[rank];
        if (((isUsual && isSettled[rank]) || fitsPath(route.path, path)) && takes(route)) return route;
      }
      return undefined;
    };

    let found = host.includes(END) ? undefined : findIn(exact, host + END + path + END);
    if (found) return found;
    for (const root of wildcards.covering(host)) found ??= findIn(root, path + END);
    return found;
  }
}

function entriesOf({ host, path }: Route, rank: number): PrefixEntry[] {
  const [group, start] = host.startsWith('*') ? [host, ''] : [EXACT, host + END];
  return ENDINGS[path.kind].map((ending) => ({ group, key: start + path.text + ending, rank }));
}

/** For a path that is known to start with the rule's text in some letter case. */
function fitsPath({ kind, text, pattern, ignoreCase }: PathRule, path: string): boolean {
  const endsWell =
    kind === 'characters' || path.length === text.length || (kind === 'segments' && path[text.length] === '/');
  return endsWell && (ignoreCase || path.startsWith(text)) && (!pattern || pattern.test(path));
}

function unmetCondition(route: Route, exchange: Exchange) {
  return route.conditions.find((condition) => !condition.holds(exchange));
}

function traceCandidates(trace: Trace, candidates: Route[], winner: Route | undefined, exchange: Exchange): void {
  let decided = false;
  for (const route of candidates) {
    const won = route === winner;
    // The gateway never evaluated the conditions of routes behind the winner, so neither may the trace.
    decided ||= won;
    trace.events.push({ type: 'candidate', route, won, unmet: decided ? undefined : unmetCondition(route, exchange) });
  }
}
