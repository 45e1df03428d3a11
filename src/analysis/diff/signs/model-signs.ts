/** Signs that are read from the two models, since no request shows them. */
import { causesOf, Sign } from './sign';
import { groupBy } from '../../../proxy/collections';
import type { Route } from '../../../proxy/route';
import { protects } from '../../protections';
import { ChangeKind } from '../change';
import type { Landing } from '../search/explorer';
import type { Prints } from '../search/prints';
import type { SettingChange } from '../search/settings';
import type { Suspects } from '../search/suspects';
import { Both, both, SIDES, unmatched } from '../sides';
import type { Ending } from '../trials/comparison';
import type { Target } from '../trials/target';

const UNSHOWN = 'and no request was found that shows it';

export function settingSign(setting: SettingChange, endings: Both<Ending>): Sign {
  const { name, filters, values } = setting;
  const route = endings.after.route ?? endings.before.route;
  const sign = { causes: causesOf([setting], route ? [route] : []), route, settings: [setting] };
  const event = values.before === undefined ? 'is new' : values.after === undefined ? 'is gone' : 'is set otherwise';
  if (SIDES.some((side) => filters?.[side]?.role === 'not-modelled')) {
    return { ...sign, kind: ChangeKind.UNKNOWN_EFFECT, summary: `${name} ${event}, and cannot be simulated` };
  }
  const isLoss = filters?.before && !filters.after && protects(filters.before);
  const isBlind = SIDES.some((side) => endings[side].isBlind);
  const kind = isLoss ? ChangeKind.PROTECTION_LOST : isBlind ? ChangeKind.UNKNOWN_EFFECT : ChangeKind.SETTING;
  return { ...sign, kind, summary: `${name} ${event}, ${UNSHOWN}` };
}

/** Two patterns may differ on texts that no probe holds. */
export function patternSigns(landings: readonly Landing[], unique: ReadonlySet<Route>): Sign[] {
  const routesOf = ({ first }: Landing) => SIDES.map((side) => first.endings[side].route);
  const told = new Set(landings.filter(({ differing }) => differing.length > 0).flatMap(routesOf));
  return landings.map(routesOf).flatMap(([before, after]) => {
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

/** Ciphers and authorities are seen by no request. */
export function listenerSigns({ listenerPairs }: Suspects, prints: Prints, seen: readonly Sign[]): Sign[] {
  const refused = seen.filter(({ comparison }) => SIDES.some((side) => comparison?.endings[side].status === 0));
  const schemesTold = new Set(refused.map(({ comparison }) => comparison!.trial.draft?.scheme));
  return listenerPairs
    .filter(({ before, after }) => prints.ofData(before.settings) !== prints.ofData(after.settings))
    .filter(({ after }) => !after.schemes.some((scheme) => schemesTold.has(scheme)))
    .map((pair) => ({
      kind: ChangeKind.SETTING,
      causes: [],
      summary: `the TLS settings of listener ${pair.after.name} differ, ${UNSHOWN}`,
      data: both((side) => pair[side].settings),
    }));
}

/** Hosts that have a certificate on both sides, and not the same one. */
export function certificateSigns(targets: Both<Target>): Sign[] {
  const byHost = both((side) => groupBy(certificatesOf(targets[side]), ({ host }) => host));
  return [...byHost.after].flatMap(([host, after]) => {
    const left = unmatched({ before: byHost.before.get(host) ?? after, after }, ({ pem, secret }) => pem ?? secret);
    const differing = [...left.before, ...left.after];
    if (differing.length === 0) return [];
    const secrets = both((side) =>
      byHost[side]
        .get(host)!
        .map(({ secret }) => secret)
        .join(' and '),
    );
    const source =
      secrets.before === secrets.after
        ? `in Secret ${secrets.after}`
        : `was Secret ${secrets.before}, now ${secrets.after}`;
    const isSeen = differing.every(({ pem }) => pem !== undefined);
    return {
      kind: isSeen ? ChangeKind.SETTING : ChangeKind.UNKNOWN_EFFECT,
      causes: [],
      summary: `the certificate of ${host} ${isSeen ? 'is another' : 'may be another, and cannot be seen'}: ${source}`,
      data: [host, differing.map(({ pem, secret }) => pem ?? secret)],
    };
  });
}

function certificatesOf({ proxy, side }: Target): { host: string; secret: string; pem?: string }[] {
  const listed = proxy.listeners.flatMap(({ certificates = [] }) => certificates);
  return [...new Map(listed.map((each) => [`${each.host} ${each.secret}`, each])).values()].map((certificate) => {
    const [namespace, name] = certificate.secret.split('/');
    const data = side.compilation.cluster.secret(namespace, name)?.data;
    return { ...certificate, pem: (data?.get('tls.crt') ?? data?.get('cert'))?.trim() };
  });
}
