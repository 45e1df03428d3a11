import { compareText, entryOf } from '../../../proxy/collections';
import { lazy } from '../../../proxy/lazy';
import { PrefixTree } from '../../../proxy/prefix-tree';
import { Route } from '../../../proxy/route';
import { firstItem } from './message-fields';
import { Run } from './run';

/** What a request's host (in lower case) and path must start with. No policy can change either. */
export interface Reach {
  readonly host: string;
  readonly path: string;
}

export const EVERYWHERE: readonly Reach[] = [{ host: '', path: '' }];

/** Past this many alternatives on both sides, one side alone stands for the two. */
const MAX_CROSSED = 4;

/** Covers every request that is in both lists. */
export function intersect(first: readonly Reach[], second: readonly Reach[]): readonly Reach[] {
  if (first === EVERYWHERE || second === EVERYWHERE) return first === EVERYWHERE ? second : first;
  if (first.length > MAX_CROSSED && second.length > MAX_CROSSED) return first;
  const longer = (a: string, b: string) => (a.startsWith(b) ? a : b.startsWith(a) ? b : undefined);
  const crossed = new Map<string, Reach>();
  for (const a of first) {
    for (const b of second) {
      const [host, path] = [longer(a.host, b.host), longer(a.path, b.path)];
      if (host !== undefined && path !== undefined) crossed.set(`${host}\n${path}`, { host, path });
    }
  }
  return [...crossed.values()];
}

/** Some of a route's requests: those for one path, or for all that start with a prefix. */
export interface Zone {
  /** The Host header. For a wildcard route it is only an example, and `domain` is what all of its hosts end in. */
  readonly host: string;
  readonly domain?: string;
  readonly path: string;
  readonly isPrefix: boolean;
}

/** Zones that between them stand for all of a route's requests. */
export function zonesOf({ host, path: { kind, text, ignoreCase } }: Pick<Route, 'host' | 'path'>): Zone[] {
  const domain = host.startsWith('*') ? host.slice(1) : undefined;
  const name = host.replace('*', 'any');
  const hosts = [name, `${name}:80`, name.toUpperCase()];
  const exact = { path: text, isPrefix: false };
  const paths = {
    exact: [exact],
    segments: [...(text ? [exact] : []), { path: `${text}/`, isPrefix: true }],
    characters: [{ path: text, isPrefix: true }],
  }[kind];
  const zones = ignoreCase ? [{ path: '', isPrefix: true }] : paths;
  return hosts.flatMap((each) => zones.map((zone) => ({ ...zone, host: each, domain })));
}

/** The items of one host prefix, as positions in the list. */
class PathRanks {
  public readonly tree = new PrefixTree<number>();
  private readonly entries: [path: string, rank: number][] = [];
  private readonly sorted = lazy(() => this.entries.sort(([a], [b]) => compareText(a, b)));

  public add(path: string, rank: number): void {
    this.tree.add(path, rank);
    this.entries.push([path, rank]);
  }

  public collectBelow(prefix: string, ranks: number[]): void {
    const entries = this.sorted();
    let low = 0;
    for (let high = entries.length; low < high;) {
      const middle = (low + high) >> 1;
      if (entries[middle][0] < prefix) low = middle + 1;
      else high = middle;
    }
    while (entries[low]?.[0].startsWith(prefix)) ranks.push(entries[low++][1]);
  }
}

/** A list this short is quicker to try than to look up. */
const MAX_UNINDEXED = 4;

/** Narrows a list of steps, flows or tests to those that can bear on a request or a route, keeping their order. */
export class ReachIndex<T> {
  private readonly tables = lazy(() => {
    const byHost = new Map<string, PathRanks>();
    this.items.forEach((item, rank) => {
      for (const { host, path } of this.reachOf(item)) entryOf(byHost, host, () => new PathRanks()).add(path, rank);
    });
    const hosts = new PrefixTree<PathRanks>();
    byHost.forEach((table, host) => hosts.add(host, table));
    return { hosts, all: [...byHost.values()] };
  });

  constructor(
    public readonly items: readonly T[],
    private readonly reachOf: (item: T) => readonly Reach[],
  ) {}

  public at({ request }: Run): readonly T[] {
    if (this.items.length <= MAX_UNINDEXED) return this.items;
    const ranks: number[] = [];
    for (const { tree } of this.tablesOf(firstItem(request.host)!)) tree.collect(request.path, ranks);
    return this.ranked(ranks);
  }

  public near(zones: readonly Zone[]): readonly T[] {
    const ranks: number[] = [];
    for (const { host, domain, path, isPrefix } of zones) {
      for (const table of domain === undefined ? this.tablesOf(host) : this.tables().all) {
        table.tree.collect(path, ranks);
        if (isPrefix) table.collectBelow(path, ranks);
      }
    }
    return this.ranked(ranks);
  }

  private tablesOf(host: string): PathRanks[] {
    const tables: PathRanks[] = [];
    this.tables().hosts.collect(host.toLowerCase(), tables);
    return tables;
  }

  private ranked(ranks: number[]): T[] {
    const items: T[] = [];
    ranks.sort((a, b) => a - b).forEach((rank, index) => rank !== ranks[index - 1] && items.push(this.items[rank]));
    return items;
  }
}
