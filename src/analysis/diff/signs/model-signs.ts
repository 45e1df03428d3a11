import { ChangeKind } from '../change';
import type { Comparison } from '../trials/comparer';
import type { Experiments } from '../search/experiments';
import { exchangesOf, Landing } from '../search/explorer';
import { ASPECT, describeDuration } from '../trials/facts';
import { protects } from '../../protections';
import type { Prints } from '../search/prints';
import type { SettingChange } from '../search/settings';
import { Both, both, SIDES } from '../sides';
import { causesOf, Sign } from './sign';
import type { Suspect, Suspects } from '../search/suspects';
import type { Target } from '../trials/target';
import type { Exchange } from '../../../proxy/exchange';
import type { Filter } from '../../../proxy/filter';
import type { Route } from '../../../proxy/route';

const UNSHOWN = 'and no request was found that shows it';

/** Whether a difference in outcome can be put down to this setting. */
export function isShownBy({ filters }: SettingChange, { trial, outcomes, differences }: Comparison): boolean {
  const differs = (...aspects: string[]) => differences.some(({ aspect }) => aspects.includes(aspect));
  if (!filters) return trial.backends !== undefined || differs(ASPECT.pods, ASPECT.attempts, 'upstream host');
  const { role, limit } = (filters.after ?? filters.before)!;
  if (limit && differs(ASPECT.limit)) return true;
  if (role === 'mirror') return differs(ASPECT.mirrors);
  if (role === 'not-modelled') return differs(ASPECT.notModelled);
  const deeds = both((side) => outcomes[side].map(({ exchange }) => deedsOf(filters[side], exchange)).join(''));
  return deeds.before !== deeds.after;
}

/** What a filter did and noted. With other pods the model is another, so the filter is known by name and object. */
function deedsOf(filter: Filter | undefined, { trace }: Exchange): string {
  const events = trace?.events ?? [];
  const deeds = events.map((event, index) => {
    const isOwn = event.type === 'filter' && event.filter.name === filter?.name;
    if (!isOwn || event.filter.origin?.object !== filter.origin?.object) return '';
    const next = events[index + 1];
    const note = next?.type === 'note' ? next.text : undefined;
    return event.effects.length > 0 || event.reply || note ? JSON.stringify([event.effects, event.reply, note]) : '';
  });
  return deeds.join('');
}

export function settingSign(setting: SettingChange, exchanges: Both<Exchange>): Sign {
  const { name, filters } = setting;
  const route = exchanges.after.route ?? exchanges.before.route;
  const sign = { causes: causesOf([setting], route ? [route] : []), route, settings: [setting] };
  const event =
    !filters || (filters.before && filters.after) ? 'is set otherwise' : filters.after ? 'is new' : 'is gone';
  if (filters && SIDES.some((side) => filters[side]?.role === 'not-modelled')) {
    return { ...sign, kind: ChangeKind.UNKNOWN_EFFECT, summary: `${name} ${event}, and cannot be simulated` };
  }
  const isLoss = filters?.before && !filters.after && protects(filters.before);
  const isBlind = SIDES.some((side) => exchanges[side].notModelled.length > 0);
  const kind = isLoss ? ChangeKind.PROTECTION_LOST : isBlind ? ChangeKind.UNKNOWN_EFFECT : ChangeKind.SETTING;
  return { ...sign, kind, summary: `${name} ${event}, ${UNSHOWN}` };
}

export function unreachedSign({ side, route }: Suspect): Sign {
  const summary = `a route of the ${side === 'before' ? 'old' : 'new'} manifests has no like in the other, ${UNSHOWN}`;
  return { kind: ChangeKind.SETTING, causes: [route.origin], route, summary };
}

/** Two patterns may differ on texts that no probe holds. */
export function matchSigns(landings: readonly Landing[], unique: ReadonlySet<Route>): Sign[] {
  const routesOf = (landing: Landing) => both((side) => exchangesOf(landing.first)[side].route);
  const told = new Set(
    landings.filter(({ differing }) => differing.length > 0).flatMap((each) => Object.values(routesOf(each))),
  );
  return landings.map(routesOf).flatMap(({ before, after }) => {
    if (!before || !after || ![before, after].every((route) => unique.has(route) && !told.has(route))) return [];
    const patterns = [before, after].map(patternsOf);
    if (patterns.includes('') || patterns[0] === patterns[1]) return [];
    const summary = `a route matches by another pattern, ${UNSHOWN}`;
    return { kind: ChangeKind.SETTING, causes: [after.origin], route: after, summary };
  });
}

function patternsOf({ path, conditions }: Route): string {
  const texts = conditions.map(({ description }) => description).filter((text) => /\bmatches\b/.test(text));
  return [path.pattern?.source ?? [], texts.sort()].flat().join('\n');
}

/** Certificates and ciphers are seen by no request. */
export function listenerSigns({ listenerPairs }: Suspects, prints: Prints, seen: readonly Sign[]): Sign[] {
  const refusedAtHandshake = new Set(
    seen
      .flatMap(({ comparison }) => (comparison ? Object.values(exchangesOf(comparison)) : []))
      .filter(({ response }) => response!.status === 0)
      .map(({ url }) => url.scheme),
  );
  return listenerPairs
    .filter(({ before, after }) => prints.ofData(before.settings) !== prints.ofData(after.settings))
    .filter(({ after }) => !after.schemes.some((scheme) => refusedAtHandshake.has(scheme)))
    .map((pair) => ({
      kind: ChangeKind.SETTING,
      causes: [],
      summary: `the TLS settings or certificates of listener ${pair.after.name} differ, ${UNSHOWN}`,
      data: both((side) => pair[side].settings),
    }));
}

/** Between two vendors, a timeout or a number of retries that differs is a change only if someone chose it. */
export function callSigns(
  landing: Landing,
  targets: Both<Target>,
  experiments: Experiments,
  notes: Set<string>,
): Sign[] {
  const [base] = landing.forwarded;
  if (!base) return [];
  const exchanges = exchangesOf(base);
  const calls = both((side) => {
    const { policy, endpoints } = exchanges[side].upstream!;
    const { retries = endpoints.length - 1, timeoutMs = Infinity } = targets[side].vendor.callDefaults;
    const timeout = Math.min(policy.attemptTimeoutMs ?? Infinity, policy.totalTimeoutMs ?? Infinity);
    const describe = (milliseconds: number) => (milliseconds === Infinity ? 'none' : describeDuration(milliseconds));
    return {
      timeout: { value: describe(timeout), isDefault: timeout === timeoutMs },
      retries: { value: String(policy.retries), isDefault: policy.retries === retries },
    };
  });
  return (['timeout', 'retries'] as const).flatMap((aspect) => {
    const { before, after } = both((side) => calls[side][aspect]);
    if (before.value === after.value) return [];
    if (before.isDefault && after.isDefault) {
      const [old, now] = SIDES.map((side) => `${calls[side][aspect].value} on ${targets[side].vendor.name}`);
      notes.add(`Default ${aspect}: ${old}, ${now}.`);
      return [];
    }
    const route = exchanges.after.route!;
    return {
      kind: ChangeKind.FAILURE_HANDLING,
      causes: SIDES.map((side) => exchanges[side].route!.origin),
      route,
      summary: `${aspect}: was ${before.value}, now ${after.value}`,
      differences: [{ aspect, before: before.value, after: after.value }],
      demonstrate: () => (aspect === 'timeout' ? experiments.withFaults(base, { words: [], numbers: [] }) : undefined),
    };
  });
}
