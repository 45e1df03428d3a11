import { Draft } from './draft';
import { meeting } from './examples';
import { hostsIn, pathsIn } from './places';
import { compareText, groupBy, partitionPoint } from '../../proxy/collections';
import { coversHost, HostIndex } from '../../proxy/host-index';
import { lazy } from '../../proxy/lazy';
import { PrefixTrees } from '../../proxy/prefix-trees';
import type { Route } from '../../proxy/route';

/** A catch-all route may overlap thousands of others, which are mostly alike. */
const MAX_NEIGHBOURS = 200;

/** Finds the routes that may compete with a route for a request. */
export class Neighbourhood {
  private readonly tables: readonly HostTable[];
  private readonly index: HostIndex<HostTable>;

  constructor(routes: readonly Route[]) {
    this.tables = [...groupBy(routes, ({ host }) => host)].map(([host, ofHost]) => new HostTable(host, ofHost));
    this.index = new HostIndex(this.tables.map((table) => [table.host, table]));
  }

  /** The routes whose host and fixed text enclose this route's, or lie within them. */
  public around(route: Route): Route[] {
    const narrower = route.host.startsWith('*') ? this.tables.filter(({ host }) => coversHost(route.host, host)) : [];
    const found: Route[] = [];
    for (const table of new Set([...this.index.covering(route.host), ...narrower])) {
      if (found.length < MAX_NEIGHBOURS) table.collect(keyOf(route), found);
    }
    return found.filter((other) => other !== route);
  }

  /** The last, and so the widest, route of each host pattern that covers a host. */
  public serving(host: string): Route[] {
    return this.index.covering(host).map(({ routes }) => routes.at(-1)!);
  }
}

class HostTable {
  private readonly sorted = lazy(() => this.routes.toSorted((a, b) => compareText(keyOf(a), keyOf(b))));
  private readonly trees = lazy(
    () => new PrefixTrees(this.routes.map((route, rank) => ({ group: this.host, key: keyOf(route), rank }))),
  );

  constructor(
    public readonly host: string,
    public readonly routes: readonly Route[],
  ) {}

  public collect(key: string, found: Route[]): void {
    const [sorted, trees] = [this.sorted(), this.trees()];
    const enclosing: number[] = [];
    trees.collect(trees.roots.get(this.host), key, enclosing);
    found.push(...enclosing.slice(0, MAX_NEIGHBOURS - found.length).map((rank) => this.routes[rank]));
    const firstAfter = partitionPoint(sorted, (route) => keyOf(route) <= key);
    for (let index = firstAfter; found.length < MAX_NEIGHBOURS; index++) {
      if (index === sorted.length || !keyOf(sorted[index]).startsWith(key)) return;
      found.push(sorted[index]);
    }
  }
}

function keyOf({ path }: Route): string {
  return path.text.toLowerCase();
}

/** A route's plain request, moved to where a neighbour may take it too. */
export function overlapsOf(plain: Draft, route: Route, neighbour: Route): Draft[] {
  const host = coversHost(neighbour.host, route.host) ? plain.host : hostsIn(neighbour.host)[0];
  const isNarrower = neighbour.path.pattern || neighbour.path.text.length > route.path.text.length;
  const paths = new Set([plain.path, ...(isNarrower ? pathsIn(neighbour.path).slice(0, 2) : [])]);
  const conditions = [...route.conditions, ...neighbour.conditions];
  return [...paths].flatMap((path) => meeting({ ...plain, host, path }, { conditions }) ?? []);
}
