import { Place } from '../../../manifests/resource';
import { Filter } from '../../../proxy/filter';
import { Destination, Route } from '../../../proxy/route';
import { HttpRule } from '../resources/http-route';
import { brokenUpstream, compileBackend } from './backends';
import { compileFilters } from './filters';
import { Reading } from './reading';

/** The part that the rules of every kind of route have in common. */
export type AnyRule = Omit<HttpRule, 'matches'>;

export interface RuleContext {
  readonly isStream?: boolean;
  /** What ReplacePrefixMatch replaces. */
  readonly prefix?: string;
  /** Stand-ins that bear on the whole route. */
  readonly doubts: readonly Filter[];
}

/** What happens to a request once it has matched a rule. */
export function compileRule(
  reading: Reading,
  place: Place,
  rule: AnyRule,
  { isStream, prefix, doubts }: RuleContext,
): Pick<Route, 'chain' | 'destinations'> {
  const own = [
    ...doubts,
    ...optionalFields(reading, place, rule),
    ...compileFilters(reading, place, rule.filters, prefix),
  ];
  const chainOf = (ofService: readonly Filter[], ofBackend: readonly Filter[]) =>
    reading.parts.chain(isStream ? [...own, ...ofService] : arrange(reading, ofService, [...own, ...ofBackend]));

  const backends = (rule.backendRefs ?? []).map((reference, index) => {
    const at = place.at('backendRefs', index);
    const filters = [
      ...reading.standIns(at, { backendFilters: reference.filters?.length }),
      ...compileFilters(reading, at, reference.filters, prefix),
    ];
    const { upstream, filters: ofService } = compileBackend(reading, at, reference, rule);
    return { weight: reference.weight, upstream, filters, ofService };
  });
  reportBackends(reading, place, rule);

  const live = backends.filter(({ weight }) => weight > 0);
  const differ = live.some(({ filters, ofService }) => filters.length + ofService.length > 0);
  const destinations = live.map(({ weight, upstream, filters, ofService }): Destination =>
    differ ? { weight, upstream, chain: chainOf(ofService, filters) } : { weight, upstream },
  );
  if (live.length === 0) destinations.push({ weight: 1, upstream: brokenUpstream('no backend', place) });
  return { chain: chainOf([], []), destinations: reading.parts.destinations(destinations) };
}

/** The order of an HTTP chain. Stand-ins go first, so that no answer can pass them by. */
function arrange({ dialect }: Reading, ofService: readonly Filter[], written: readonly Filter[]): Filter[] {
  const { builtIn = [], extension = [] } = dialect;
  const vendors = [...ofService, ...extension];
  const comesFirst = ({ role }: Filter) => role === 'not-modelled' || (role === 'cors' && vendors.length > 0);
  return [...builtIn, ...written.filter(comesFirst), ...vendors, ...written.filter((filter) => !comesFirst(filter))];
}

function optionalFields(reading: Reading, place: Place, rule: AnyRule): Filter[] {
  for (const field of ['retry', 'sessionPersistence'] as const) {
    if (rule[field])
      reading.report('experimental-field', place.at(field), `${field} is in the experimental channel only`);
  }
  const standIns = reading.standIns(place, { timeouts: rule.timeouts, retry: rule.retry });
  if (!rule.sessionPersistence) return standIns;
  const at = place.at('sessionPersistence');
  return [...standIns, reading.notModelled('sessionPersistence', at, 'session persistence', rule.sessionPersistence)];
}

function reportBackends(reading: Reading, place: Place, { backendRefs = [], filters = [] }: AnyRule): void {
  const mayAnswer = filters.some((filter) => filter.requestRedirect ?? filter.extensionRef ?? filter.cors);
  if (!mayAnswer && backendRefs.every(({ weight }) => weight === 0)) {
    reading.report(
      'rule-without-backend',
      place,
      backendRefs.length > 0 ? 'every weight is 0' : 'it has no backendRefs',
    );
  }
  // A cluster fills in the default, so a weight of 1 cannot be told from none.
  if (backendRefs.length > 1 && backendRefs.every(({ weight }) => weight === 1)) {
    const names = backendRefs.map(({ name }) => name).join(', ');
    reading.report(
      'default-weights',
      place.at('backendRefs'),
      `${names} all have the default weight, and share traffic equally`,
    );
  }
}
