import { Filter } from '../proxy/filter';
import { Coverage, CoverageItem } from './api/result';
import { describeRoute, printable } from './describe';
import { chainsOf, filtersIn, routesOf } from './inventory';
import { Session } from './session';

export function coverageOf({ proxies, runtime, mask }: Session): Coverage {
  const routes = routesOf(proxies);
  const unmatched = proxies.flatMap(({ listeners }) => listeners.map((listener) => listener.unmatched.chain));
  const reached: CoverageItem[] = [];
  const missed: CoverageItem[] = [];
  for (const route of routes) {
    const item = { isRoute: true, name: describeRoute(route, mask()), origin: route.origin.describe() };
    (runtime.touched.has(route) ? reached : missed).push(item);
  }
  // What ran may be what a chain's filter stands for. Both have one name and origin.
  const ran = [...runtime.touched].filter((part) => 'role' in part);
  for (const filter of [...filtersIn([...unmatched, ...routes.flatMap(chainsOf)]), ...ran]) {
    if (!filter.origin || !canRun(filter)) continue;
    const item = { isRoute: false, name: filter.name, origin: filter.origin.describe() };
    (runtime.touched.has(filter) ? reached : missed).push(item);
  }
  return mergeCoverage([{ reached, missed }]);
}

/** One rule of a manifest may be compiled for several listeners, or by several scenarios. It counts once. */
export function mergeCoverage(parts: readonly Omit<Coverage, 'percent'>[]): Coverage {
  const byIdentity = (items: CoverageItem[]) => new Map(items.map((item) => [`${item.name}\n${item.origin}`, item]));
  const reached = byIdentity(parts.flatMap((part) => part.reached));
  const missed = byIdentity(parts.flatMap((part) => part.missed));
  for (const identity of reached.keys()) missed.delete(identity);
  // Rounded down, so that 100 means all.
  const percent = Math.floor((1000 * reached.size) / Math.max(1, reached.size + missed.size)) / 10;
  return { percent, reached: [...reached.values()], missed: [...missed.values()] };
}

export function coverageLines({ percent, reached, missed }: Coverage): string[] {
  const tally = (isRoute: boolean) => {
    const count = (items: CoverageItem[]) => items.filter((item) => item.isRoute === isRoute).length;
    return `${count(reached)} of ${count(reached) + count(missed)}`;
  };
  return [
    `Coverage: ${percent}% (routes ${tally(true)}, policies ${tally(false)})`,
    ...missed.map((item) => `  not reached: ${item.isRoute ? 'route' : 'policy'} ${item.name}, from ${item.origin}`),
  ].map(printable);
}

function canRun(filter: Filter): boolean {
  const { arrive, identify, access, forward, respond, deliver, finish } = filter;
  return filter.role !== 'built-in' && [arrive, identify, access, forward, respond, deliver, finish].some(Boolean);
}
