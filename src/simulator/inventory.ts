import { Chain } from '../proxy/chain';
import { Filter } from '../proxy/filter';
import { Listener, Proxy } from '../proxy/proxy';
import { Route } from '../proxy/route';

/** One listener for each router, since listeners may share one. */
export function distinctListeners(proxies: readonly Proxy[]): Listener[] {
  const listeners = proxies.flatMap((proxy) => proxy.listeners);
  return [...new Map(listeners.toReversed().map((listener) => [listener.router, listener])).values()].reverse();
}

export function routesOf(proxies: readonly Proxy[]): Route[] {
  return [...new Set(distinctListeners(proxies).flatMap(({ router }) => router.routes))];
}

/** The chain of each of a route's destinations. */
export function chainsOf({ chain, destinations }: Route): Chain[] {
  return destinations.options.map((destination) => destination.chain ?? chain);
}

/** The filters of these chains with all their inner ones, each once. */
export function filtersIn(chains: readonly Chain[]): Set<Filter> {
  const filters = new Set(chains.flatMap((chain) => chain.filters));
  const listsSeen = new Set<readonly Filter[]>();
  for (const { inner } of filters) {
    if (!inner || listsSeen.has(inner)) continue;
    listsSeen.add(inner);
    inner.forEach((filter) => filters.add(filter));
  }
  return filters;
}
