import { Place } from '../../../../manifests/resource';
import { Grants, namespaceOf } from '../../../gateway-api/read/grants';
import { BackendReference } from '../../../gateway-api/resources/common';
import { UpstreamConfig, WeightedUpstream } from '../data-plane/config';
import { carriesWebSockets, chooseScheme, nodesOf, schemeOf } from '../nodes';
import { Reading } from '../reading';
import { Translation } from '../translation';

export interface RouteReading extends Reading {
  readonly grants: Grants;
}

interface Backend extends BackendReference {
  readonly weight: number;
  readonly filters?: readonly unknown[];
}

interface RuleBackends {
  readonly backends: readonly WeightedUpstream[];
  /** None is left, and not merely for want of pods. */
  readonly isBroken: boolean;
  readonly websocket: boolean;
}

/** Backends that are invalid or have no ready pod are dropped, and the rest get all the traffic. */
export function ruleBackends(
  translation: Translation,
  reading: RouteReading,
  references: readonly Backend[] = [],
  rule: Place,
): RuleBackends {
  const list = rule.at('backendRefs');
  const resolved = references.map((reference, index) => resolve(translation, reading, reference, list.at(index)));
  const live = resolved.filter((each) => each !== undefined).filter(({ upstream }) => upstream.nodes.length > 0);
  for (const { upstream, place } of live.slice(1)) {
    translation.splitUpstreams.push({ id: `Service ${upstream.name}`, place });
  }
  // Weights go by position in the list as written, whichever backend is left at that position.
  const weights = references.map(({ weight }) => weight);
  if (weights.length > 2 && new Set(weights).size > 1) {
    translation.report('weights-shifted', list, `the weights ${weights.join(', ')} are given out by position`);
  }
  return {
    backends: live.map(({ upstream }, index) => ({ upstream, weight: live.length === 1 ? 1 : weights[index] })),
    isBroken: live.length === 0 && resolved.includes(undefined),
    websocket: live.some(({ port }) => carriesWebSockets(port)),
  };
}

function resolve(translation: Translation, reading: RouteReading, reference: Backend, place: Place) {
  const { cluster, grants, backendPolicies } = reading;
  const route = translation.resource;
  if (reference.filters?.length) {
    translation.report('backend-filter-ignored', place.at('filters'), "a backend's filters are not read");
  }
  if (reference.kind !== 'Service' || reference.port === undefined) {
    return void translation.report('backend-kind-unknown', place, `APISIX's controller takes no ${reference.kind}`);
  }
  if (!grants.permit(place, reference)) return undefined;
  const { service, port } = cluster.backend(place, namespaceOf(reference, route), reference.name, reference.port);
  if (!service || (!port && !service.externalName)) return undefined;

  const settings = backendPolicies.forRoute(translation, { service, port, place });
  const expected = route.kind === 'GRPCRoute' ? 'grpc' : route.kind === 'HTTPRoute' ? schemeOf(port) : undefined;
  const upstream: UpstreamConfig = {
    ...settings,
    scheme: chooseScheme(translation, settings, expected),
    name: `${service.key}:${reference.port}`,
    nodes: nodesOf(cluster, service, reference.port),
  };
  return { upstream, port, place };
}
