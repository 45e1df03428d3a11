import { CanaryStage } from '../../../constructs/canary-route';
import { HostIntent, MatchIntent, RouteIntent, ValueMatch } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { IngressPath } from '../../../manifests/ingress';
import { Draft as Written } from '../../../manifests/schema';
import { OPEN_SOURCE_PREFIX, servedPercent } from '../resources/annotations';
import { NO_BACKEND, writeBackends } from './backends';
import { Draft, InstanceFacts } from './draft';
import { writeHost } from './hosts';
import {
  hasHeaderMatches,
  matchesWithOverride,
  needsPreflightRoute,
  preflightMatches,
  writeMatches,
  writeOverride,
} from './matches';
import { routeOptions } from './options';
import { isPlainRoot, writePath } from './paths';
import { needsEarlyRedirect, redirectsHttp, writeAdmission, writeHeaderEdits, writePolicies } from './policies';

type Path = Written<IngressPath>;

/** A route on one of its hosts, with what its neighbours there require of it. */
export interface Placement {
  readonly intents: Intents;
  readonly route: RouteIntent;
  readonly host: string;
  /** What `addHost` says of the host. */
  readonly stated: HostIntent | undefined;
  readonly isPattern: boolean;
  /** It must outrank a less specific route's overrides. */
  readonly isPadded: boolean;
  /** Where the host's Secrets are. */
  readonly secretNamespace: string;
}

/** One of the Ingresses that a route needs on each host. */
export interface Part {
  /** Absent for the route's own. */
  readonly name?: string;
  write(draft: Draft, placement: Placement): Path | undefined;
}

/** Which parts there are does not depend on the route's percentage, its stage or its hosts' settings. */
export function partsOf(route: RouteIntent, { undocumentedAnnotations }: InstanceFacts): Part[] {
  const overrides = (route.canary?.overrides ?? []).map((override, index): Part => ({
    name: `override-${index + 1}`,
    write: (draft, placement) => writeOverridePart(draft, placement, override),
  }));
  return [
    { write: writeMain },
    ...(route.canary ? [{ name: 'canary', write: writeWeighted }] : []),
    ...overrides,
    ...(needsPreflightRoute(route) ? [{ name: 'preflight', write: writePreflight }] : []),
    ...(needsEarlyRedirect(route) && undocumentedAnnotations ? [{ name: 'to-https', write: writeEarlyRedirect }] : []),
  ];
}

function writeMain(draft: Draft, placement: Placement): Path {
  const { route } = placement;
  if (!route.canary && routeOptions(route).canarySubset) {
    draft.refuse('canarySubset', 'the route has no canary', 'use subset, or a CanaryRoute');
  }
  if (route.redirect && routeOptions(route).subset) draft.refuse('subset', 'a redirect has no pods', 'remove it');
  writeRule(draft, placement, route.matches);
  return writeSide(draft, placement, 'stable');
}

function writeWeighted(draft: Draft, placement: Placement): Path {
  const { route, isPadded } = placement;
  const { percent } = route.canary!;
  // Half a percent more survives the gateway's truncation.
  const weight =
    servedPercent(percent, 100) === percent
      ? { 'canary-weight': percent }
      : { 'canary-weight': percent * 10 + 5, 'canary-weight-total': 1000 };
  draft.write('percent', { canary: true, ...weight });
  writeMatches(draft, route.matches, isPadded);
  return writeSide(draft, placement, 'canary');
}

function writeOverridePart(draft: Draft, placement: Placement, override: ValueMatch): Path {
  const { route } = placement;
  if (hasHeaderMatches(route)) {
    writeRule(draft, placement, matchesWithOverride(draft, route, override));
  } else {
    writeOverride(draft, override);
    writeMatches(draft, route.matches);
  }
  return writeSide(draft, placement, 'canary');
}

function writePreflight(draft: Draft, placement: Placement): Path {
  const { intents, route, host, stated, isPattern, secretNamespace } = placement;
  writeMatches(draft, preflightMatches(route));
  writeAdmission(draft, route, stated);
  writeHost(draft, host, stated, secretNamespace);
  return { ...writePath(draft, route.path, isPattern), backend: writeBackends(draft, intents, route.backends) };
}

/** Takes the route's plain HTTP. It has no authentication, so it must lead to no Service. */
function writeEarlyRedirect(draft: Draft, placement: Placement): Path | undefined {
  const { route, host, stated, isPattern, isPadded, secretNamespace } = placement;
  writeHost(draft, host, stated, secretNamespace);
  if (!redirectsHttp(route, stated)) return undefined;
  writeMatches(draft, route.matches, isPadded || Boolean(route.canary?.overrides.length));
  draft.put('authentication', OPEN_SOURCE_PREFIX, 'exact-match-pseudo-header-scheme', 'http');
  draft.write('authentication', { 'ssl-redirect': true });
  // With a condition, Prefix / would come before every pattern of the host.
  return { ...writePath(draft, route.path, isPattern || isPlainRoot(route)), backend: NO_BACKEND };
}

/** For an Ingress that is not a canary. */
function writeRule(draft: Draft, placement: Placement, matches: readonly MatchIntent[]): void {
  const { route, host, stated, isPadded, secretNamespace } = placement;
  writeMatches(draft, matches, isPadded);
  writePolicies(draft, route, stated);
  writeHost(draft, host, stated, secretNamespace);
}

/** What a canary does not inherit. A finished release has the winner's pods on both sides. */
function writeSide(draft: Draft, { intents, route, isPattern }: Placement, side: 'stable' | 'canary'): Path {
  const { canary } = route;
  const { subset, canarySubset } = routeOptions(route);
  const usesCanaryPods =
    side === 'canary' ? canary!.stage !== CanaryStage.ROLLED_BACK : canary?.stage === CanaryStage.PROMOTED;
  draft.write('subset', (usesCanaryPods ? canarySubset : subset)?._annotations ?? {});
  writeHeaderEdits(draft, route);
  const backends = side === 'canary' ? [{ backend: canary!.backend, weight: 1 }] : route.backends;
  return { ...writePath(draft, route.path, isPattern), backend: writeBackends(draft, intents, backends) };
}
