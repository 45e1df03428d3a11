import { entryOf } from '../../../proxy/collections';
import type { Filter } from '../../../proxy/filter';
import type { Listener } from '../../../proxy/proxy';
import type { Destination, Route } from '../../../proxy/route';
import { chainsOf } from '../../../simulator/inventory';
import type { Upstream } from '../../../proxy/upstream';

/** Equal parts of a model have equal prints, whichever side they are on and whatever they are called. */
export type Print = number;

/** Numbers the parts of both models. What many routes share, such as a list of consumers, is read once. */
export class Prints {
  private readonly byText = new Map<string, Print>();
  private readonly byData = new Map<object, Print>();
  private readonly byPart = new Map<object, Print>();

  /** `order`: whether the order of a list's items counts. */
  constructor(private readonly order: 'ordered' | 'unordered') {}

  public ofData(value: unknown): Print {
    if (typeof value === 'function') return this.ofText('function');
    if (typeof value !== 'object' || value === null) return this.ofText(`${typeof value} ${String(value)}`);
    return entryOf(this.byData, value, () => {
      // Stands in for a value that holds itself.
      this.byData.set(value, -1);
      return this.ofText(this.spell(value));
    });
  }

  /** All that decides what becomes of a request that the route takes, and which requests those are. */
  public ofRoute(route: Route): Print {
    return entryOf(this.byPart, route, () => {
      const destinations = route.destinations.options.map((destination) => this.ofDestination(destination));
      return this.ofText(`${matchOf(route)} ${this.ofFilters(route.chain.filters)} ${destinations.sort()}`);
    });
  }

  /** The listener without its routes. */
  public ofListener({ hosts = [], settings, unmatched }: Listener): Print {
    const parts = [this.ofData(hosts.toSorted()), this.ofData(settings), this.ofData(unmatched.reply)];
    return this.ofText(`${parts} ${this.ofFilters(unmatched.chain.filters)}`);
  }

  /** The filter without its inner filters. */
  public ofFilter(filter: Filter): Print {
    const { name, role, settings, limit } = filter;
    return entryOf(this.byPart, filter, () =>
      this.ofText(`${name} ${role} ${this.ofData(settings)} ${this.ofData(limit)}`),
    );
  }

  /** The same for filters with the same probes. Each route's own check for credentials may list every consumer. */
  public probeKeyOf(filter: Filter): Print | Filter {
    return filter.role === 'authentication' && !filter.inner ? this.ofFilter(filter) : filter;
  }

  /** How the upstream is called, without its endpoints. */
  public ofCalls(upstream: Upstream): Print {
    return entryOf(this.byPart, upstream, () => this.ofData(callSettingsOf(upstream)));
  }

  /** The filters of all the route's destinations. */
  public ofChains(route: Route): Print {
    return this.ofText(String([...new Set(chainsOf(route).map(({ filters }) => this.ofFilters(filters)))].sort()));
  }

  public ofFilters(filters: readonly Filter[]): Print {
    const withInner = (filter: Filter) => `${this.ofFilter(filter)}(${filter.inner && this.ofFilters(filter.inner)})`;
    return entryOf(this.byPart, filters, () => this.ofText(filters.map(withInner).join()));
  }

  private ofDestination({ weight, upstream, chain }: Destination): string {
    const endpoints = upstream.endpoints.map(
      (each) => `${each.backend}:${each.port}/${each.pod} ${each.weight} ${each.refuses}`,
    );
    const pool = endpoints.length > 0 ? endpoints : [upstream.name, this.ofData(upstream.unavailable)];
    return `${weight} [${pool}] ${this.ofCalls(upstream)} ${chain && this.ofFilters(chain.filters)}`;
  }

  private spell(value: object): string {
    if (value instanceof RegExp || Buffer.isBuffer(value)) return `text ${String(value)}`;
    if (Array.isArray(value) || value instanceof Set) {
      const items = [...value].map((item) => this.ofData(item));
      return `[${this.order === 'ordered' ? items : items.sort()}]`;
    }
    const entries: [unknown, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
    const given = entries.filter(([, item]) => item !== undefined);
    return `{${given.map(([key, item]) => `${this.ofData(key)}:${this.ofData(item)}`).sort()}}`;
  }

  private ofText(text: string): Print {
    return entryOf(this.byText, text, () => this.byText.size);
  }
}

/** Which requests a route takes, as a text. */
export function matchOf({ host, path, conditions }: Route): string {
  const rule = [path.kind, path.text, path.pattern?.source, path.ignoreCase ?? false];
  return JSON.stringify([host, rule, conditions.map(({ description }) => description).sort()]);
}

export function callSettingsOf({ balancer, policy, health, settings }: Upstream) {
  const { retries, attemptTimeoutMs, totalTimeoutMs } = policy;
  return { balancer: balancer.name, retries, attemptTimeoutMs, totalTimeoutMs, healthCheck: Boolean(health), settings };
}
