import { compareText, entryOf } from '../../proxy/collections';
import { Filter, LimitFacts } from '../../proxy/filter';
import { Listener, Proxy } from '../../proxy/proxy';
import { Route } from '../../proxy/route';
import { chainsOf, filtersIn } from '../../simulator/inventory';
import { describeBackends, describeMatch } from '../../simulator/describe';
import { Mask } from '../../simulator/mask';
import { protects } from '../protections';

/** One thing that a gateway serves. The rows of a host are in the order in which they are tried. */
export interface Row {
  readonly gateway: string;
  /** Empty if every listener of the gateway has it. */
  readonly listeners: readonly string[];
  readonly host: string;
  readonly match: string;
  readonly protections: readonly string[];
  /** The other things that are done to its requests, such as rewrites and redirects. */
  readonly filters: readonly string[];
  readonly backends: readonly string[];
  readonly origin: string;
}

const WINDOWS: readonly [string, number][] = [['d', 86_400_000], ['h', 3_600_000], ['min', 60_000], ['s', 1000]];

export function rowsOf(proxies: readonly Proxy[], mask: Mask): Row[] {
  return proxies.flatMap(({ names, listeners }) => {
    const described = new Map<Route, ReturnType<typeof cellsOf>>();
    const alike = new Map<string, { cells: ReturnType<typeof cellsOf>; on: Set<Listener> }>();
    for (const listener of listeners) {
      for (const route of listener.router.routes) {
        const cells = entryOf(described, route, () => cellsOf(route, mask));
        entryOf(alike, JSON.stringify(cells), () => ({ cells, on: new Set<Listener>() })).on.add(listener);
      }
    }
    const inUse = listeners.filter(({ router }) => router.routes.length > 0).length;
    const rows = [...alike.values()].map(({ cells, on }) => ({
      gateway: names[0],
      listeners: on.size === inUse ? [] : [...on].map(({ name }) => name),
      ...cells,
    }));
    const isWild = ({ host }: Row) => Number(host.startsWith('*')) + Number(host === '*');
    return rows.sort((a, b) => isWild(a) - isWild(b) || compareText(a.host, b.host));
  });
}

function cellsOf(route: Route, mask: Mask) {
  const chains = chainsOf(route);
  const filters = [...filtersIn(chains)].filter(({ role }) => role !== 'built-in');
  const everywhere = chains.map((chain) => filtersIn([chain])).map((each) => new Set([...each].map(labelOf)));
  const labelsOf = (some: Filter[]) =>
    [...new Set(some.map(labelOf))].map((label) =>
      everywhere.every((labels) => labels.has(label)) ? label : `${label} (not on every backend)`,
    );
  return {
    host: route.host,
    match: describeMatch(route, mask),
    protections: labelsOf(filters.filter(protects)),
    filters: labelsOf(filters.filter((filter) => !protects(filter))),
    backends: describeBackends(route),
    origin: route.origin.describe(),
  };
}

function labelOf({ name, role, limit }: Filter): string {
  if (role === 'not-modelled') return `${name} (not modelled)`;
  return limit ? `${name} ${describeLimit(limit)}` : name;
}

/** `5/s by client-address per replica`. */
function describeLimit({ count, windowMs, key, perReplica }: LimitFacts): string {
  const [unit, size] = WINDOWS.find(([, length]) => (windowMs ?? 0) % length === 0) ?? ['ms', 1];
  const units = (windowMs ?? 0) / size;
  const rate = windowMs === undefined ? `${count} in flight` : `${count}/${units === 1 ? '' : units}${unit}`;
  return `${rate}${key === 'all' ? '' : ` by ${key}`}${perReplica ? ' per replica' : ''}`;
}
