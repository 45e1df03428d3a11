import { CanaryStage } from '../../../constructs/canary-route';
import { MatchIntent, RouteIntent, ValueMatch } from '../../../constructs/intent';
import { Intents } from '../../../constructs/intents';
import { IngressBackend } from '../../../manifests/ingress';
import { servedPercent } from '../resources/annotations';
import { writeBackends } from './backends';
import { Draft } from './draft';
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
import { writeAdmission, writeHeaderEdits, writePolicies } from './policies';

/** A route on one of its hosts, with what its neighbours there require of it. */
export interface Placement {
  readonly intents: Intents;
  readonly route: RouteIntent;
  readonly host: string;
  readonly isPadded: boolean;
  /** Where the host's Secrets are. */
  readonly secretNamespace: string;
}

/** One of the Ingresses that a route needs on each host. */
export interface Part {
  /** Absent for the route's own. */
  readonly name?: string;
  write(draft: Draft, placement: Placement): IngressBackend;
}

/** Which parts there are depends on the route alone, and not on its percentage or its stage. */
export function partsOf(route: RouteIntent): Part[] {
  const overrides = (route.canary?.overrides ?? []).map((override, index): Part => ({
    name: `override-${index + 1}`,
    write: (draft, placement) => writeOverridePart(draft, placement, override),
  }));
  return [
    { write: writeMain },
    ...(route.canary ? [{ name: 'canary', write: writeWeighted }] : []),
    ...overrides,
    ...(needsPreflightRoute(route) ? [{ name: 'preflight', write: writePreflight }] : []),
  ];
}

function writeMain(draft: Draft, placement: Placement): IngressBackend {
  const { route } = placement;
  if (!route.canary && routeOptions(route).canarySubset) {
    draft.refuse('canarySubset', 'the route has no canary', 'use subset, or a CanaryRoute');
  }
  writeRule(draft, placement, route.matches);
  return writeSide(draft, placement, 'stable');
}

function writeWeighted(draft: Draft, placement: Placement): IngressBackend {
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

function writeOverridePart(draft: Draft, placement: Placement, override: ValueMatch): IngressBackend {
  const { route } = placement;
  if (hasHeaderMatches(route)) {
    writeRule(draft, placement, matchesWithOverride(draft, route, override));
  } else {
    writeOverride(draft, override);
    writeMatches(draft, route.matches);
  }
  return writeSide(draft, placement, 'canary');
}

function writePreflight(draft: Draft, { intents, route, host, secretNamespace }: Placement): IngressBackend {
  writeMatches(draft, preflightMatches(route));
  writeAdmission(draft, route, intents.hostOf(host));
  writeHost(draft, host, intents.hostOf(host), secretNamespace);
  return writeBackends(draft, intents, route.backends);
}

/** For an Ingress that is not a canary. */
function writeRule(draft: Draft, placement: Placement, matches: readonly MatchIntent[]): void {
  const { intents, route, host, isPadded, secretNamespace } = placement;
  writeMatches(draft, matches, isPadded);
  writePolicies(draft, route, intents.hostOf(host));
  writeHost(draft, host, intents.hostOf(host), secretNamespace);
}

/** What a canary does not inherit. A finished release has the winner's pods on both sides. */
function writeSide(draft: Draft, { intents, route }: Placement, side: 'stable' | 'canary'): IngressBackend {
  const { canary } = route;
  const { subset, canarySubset } = routeOptions(route);
  const usesCanaryPods =
    side === 'canary' ? canary!.stage !== CanaryStage.ROLLED_BACK : canary?.stage === CanaryStage.PROMOTED;
  draft.write('subset', (usesCanaryPods ? canarySubset : subset)?._annotations ?? {});
  writeHeaderEdits(draft, route);
  return writeBackends(draft, intents, side === 'canary' ? [{ backend: canary!.backend, weight: 1 }] : route.backends);
}
