import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { FieldPath } from '../../../manifests/schema';
import { isRecord } from '../../../manifests/validate';
import { APISIX_ROUTE } from '../resources/apisix-route';
import { APISIX_UPSTREAM } from '../resources/apisix-upstream';
import { BACKEND_TRAFFIC_POLICY } from '../resources/policies';
import { report } from './report';

const NANOSECONDS: Record<string, number> = {
  ns: 1, us: 1e3, µs: 1e3, μs: 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9,
};
const TERM = /(\d+(?:\.\d*)?|\.\d+)(ns|[uµμm]s|s|m|h)/gy;

/** A duration in Go's syntax, such as `1m30s`, in seconds. Undefined if Go refuses it. */
export function parseSeconds(text: string): number | undefined {
  const unsigned = text.replace(/^[-+]/, '');
  if (unsigned === '0') return 0;
  const terms = [...unsigned.matchAll(TERM)];
  if (terms.length === 0 || terms.map(([term]) => term).join('') !== unsigned) return undefined;
  const nanoseconds = Math.round(terms.reduce((sum, [, count, unit]) => sum + Number(count) * NANOSECONDS[unit], 0));
  return nanoseconds >= 2 ** 63 ? undefined : (text.startsWith('-') ? -nanoseconds : nanoseconds) / 1e9;
}

/** 0 for a duration that is absent, or that `findUndecodable` reports. */
export function secondsOf(text: string | undefined): number {
  return parseSeconds(text ?? '0') ?? 0;
}

export const TIMEOUT_PHASES = ['connect', 'send', 'read'] as const;
export const DEFAULT_TIMEOUT_SECONDS = 60;

export function timeoutsBy(seconds: (phase: (typeof TIMEOUT_PHASES)[number]) => number) {
  return { connect: seconds('connect'), send: seconds('send'), read: seconds('read') };
}

const DURATION_FIELDS: readonly FieldPath[] = [
  ...TIMEOUT_PHASES.map((phase) => ['timeout', phase]),
  ['healthCheck', 'active', 'timeout'],
  ['healthCheck', 'active', 'healthy', 'interval'],
  ['healthCheck', 'active', 'unhealthy', 'interval'],
];

/** Reports every duration that Go refuses, and gives the first. It harms all gateways, whatever its object's class. */
export function findUndecodable(cluster: Cluster): Place | undefined {
  let first: Place | undefined;
  const check = (holder: unknown, place: Place) => {
    for (const path of DURATION_FIELDS) {
      const text = path.reduce((value: unknown, key) => (isRecord(value) ? value[key] : undefined), holder);
      if (typeof text !== 'string' || parseSeconds(text) !== undefined) continue;
      first ??= place.at(...path);
      report(cluster, 'duration-undecodable', place.at(...path), `"${text}" needs a unit: ms, s, m or h`);
    }
  };
  for (const route of cluster.all(APISIX_ROUTE)) {
    route.body.spec?.http?.forEach((rule, index) => check(rule, route.at('spec', 'http', index)));
  }
  for (const upstream of cluster.all(APISIX_UPSTREAM)) {
    const { spec } = upstream.body;
    check(spec, upstream.at('spec'));
    spec?.portLevelSettings?.forEach((entry, index) => check(entry, upstream.at('spec', 'portLevelSettings', index)));
  }
  cluster.all(BACKEND_TRAFFIC_POLICY).forEach((policy) => check(policy.body.spec, policy.at('spec')));
  return first;
}
