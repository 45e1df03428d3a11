import { callSettingsOf, Prints } from './prints';
import { Both, both, pairUp, unmatched } from '../sides';
import type { Ending } from '../trials/comparison';
import type { Filter } from '../../../proxy/filter';
import type { Origin } from '../../../proxy/origin';
import type { Upstream } from '../../../proxy/upstream';
import { chainsOf, filtersIn } from '../../../simulator/inventory';

/** A filter, or the way of calling a backend, that is set otherwise on the two sides or is on just one. */
export interface SettingChange {
  /** The same for the same change, on whatever route. */
  readonly key: string;
  readonly name: string;
  readonly origins: readonly Origin[];
  readonly values: Both<unknown>;
  /** Absent for the way of calling a backend. */
  readonly filters?: Both<Filter | undefined>;
}

/** All filters that may run for a request that goes where this one went. */
export function filtersAround({ route, chain }: Ending): Set<Filter> {
  return filtersIn(route ? chainsOf(route) : [chain]);
}

/** How the settings differ between where a request went on the old side and on the new. */
export function settingChanges(endings: Both<Ending>, prints: Prints): SettingChange[] {
  return [...filterChanges(endings, prints), ...upstreamChanges(endings, prints)];
}

function filterChanges(endings: Both<Ending>, prints: Prints): SettingChange[] {
  // A filter that is on each of several destinations counts once.
  const distinct = both((side) => {
    const byPrint = new Map([...filtersAround(endings[side])].map((filter) => [prints.ofFilter(filter), filter]));
    return [...byPrint.values()];
  });
  const differing = unmatched(distinct, (filter) => prints.ofFilter(filter));
  const { pairs, left } = pairUp(
    differing,
    ({ name, origin }) => `${name} ${origin?.object}`,
    ({ name }) => name,
  );
  // A filter that holds one that differs has the same to say, and says it less well.
  const all = new Set([...differing.before, ...differing.after]);
  const holdsChange = (filter: Filter): boolean =>
    filter.inner?.some((each) => all.has(each) || holdsChange(each)) ?? false;
  const changes: Both<Filter | undefined>[] = [
    ...pairs.filter(({ before, after }) => !holdsChange(before) && !holdsChange(after)),
    ...left.before.map((before) => ({ before, after: undefined })),
    ...left.after.map((after) => ({ before: undefined, after })),
  ];
  return changes.map((filters) => {
    const { name, origin } = (filters.after ?? filters.before)!;
    const { before, after } = both((side) => filters[side] && prints.ofFilter(filters[side]));
    const values = both((side) => filters[side] && (filters[side].settings ?? filters[side].limit ?? {}));
    return { key: `filter ${before} ${after}`, name, origins: origin ? [origin] : [], values, filters };
  });
}

function upstreamChanges(endings: Both<Ending>, prints: Prints): SettingChange[] {
  const upstreams = both((side) => endings[side].route?.destinations.options.map(({ upstream }) => upstream) ?? []);
  const poolOf = ({ endpoints }: Upstream) => String([...new Set(endpoints.map(({ backend }) => backend))].sort());
  const differing = unmatched(upstreams, (upstream) => `${poolOf(upstream)} ${prints.ofCalls(upstream)}`);
  return pairUp(differing, poolOf, () => 'any').pairs.flatMap((pair) => {
    const { before, after } = both((side) => prints.ofCalls(pair[side]));
    if (before === after) return [];
    const values = both((side) => callSettingsOf(pair[side]));
    const name = `upstream ${pair.after.name}`;
    return { key: `upstream ${before} ${after}`, name, origins: [], values };
  });
}
