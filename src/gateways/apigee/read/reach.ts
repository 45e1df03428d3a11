import { compareText, groupBy, partitionPoint } from '../../../proxy/collections';
import { lazy } from '../../../proxy/lazy';
import { PrefixEntry, PrefixTrees } from '../../../proxy/prefix-trees';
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

/** Adds the ranks of the sorted entries whose key starts with a prefix. */
function collectBelow(entries: readonly PrefixEntry[], prefix: string, ranks: number[]): void {
  let index = partitionPoint(entries, ({ key }) => key < prefix);
  while (entries[index]?.key.startsWith(prefix)) ranks.push(entries[index++].rank);
}

/** A list this short is quicker to try than to look up. */
const MAX_UNINDEXED = 4;

/** Narrows a list of steps, flows or tests to those that can bear on a request or a route, keeping their order. */
export class ReachIndex<T> {
  private readonly tables = lazy(() => {
    const entries = this.items.flatMap((item, rank) =>
      this.reachOf(item).map(({ host, path }) => ({ group: host, key: path, rank })),
    );
    const paths = new PrefixTrees(entries);
    const sorted = [
      ...groupBy(
        entries.sort((a, b) => compareText(a.key, b.key)),
        ({ group }) => group,
      ),
    ];
    const byHost = sorted.map(([host, ofHost]) => ({ host, root: paths.roots.get(host), entries: ofHost }));
    const hosts = new PrefixTrees(byHost.map(({ host }, rank) => ({ group: '', key: host, rank })));
    return { hosts, byHost, paths };
  });

  constructor(
    public readonly items: readonly T[],
    private readonly reachOf: (item: T) => readonly Reach[],
  ) {}

  public at({ request }: Run): readonly T[] {
    if (this.items.length <= MAX_UNINDEXED) return this.items;
    const ranks: number[] = [];
    for (const { root } of this.tablesOf(firstItem(request.host)!))
      this.tables().paths.collect(root, request.path, ranks);
    return this.ranked(ranks);
  }

  public near(zones: readonly Zone[]): readonly T[] {
    const ranks: number[] = [];
    for (const { host, domain, path, isPrefix } of zones) {
      for (const table of domain === undefined ? this.tablesOf(host) : this.tables().byHost) {
        this.tables().paths.collect(table.root, path, ranks);
        if (isPrefix) collectBelow(table.entries, path, ranks);
      }
    }
    return this.ranked(ranks);
  }

  private tablesOf(host: string) {
    const { hosts, byHost } = this.tables();
    const ranks: number[] = [];
    hosts.collect(hosts.roots.get(''), host, ranks);
    return ranks.map((rank) => byHost[rank]);
  }

  private ranked(ranks: number[]): T[] {
    const items: T[] = [];
    ranks.sort((a, b) => a - b).forEach((rank, index) => rank !== ranks[index - 1] && items.push(this.items[rank]));
    return items;
  }
}
