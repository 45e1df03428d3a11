import { Place } from '../../../manifests/resource';
import { Service, ServicePort } from '../../../manifests/service';
import { AT_RANDOM, roundRobin } from '../../../proxy/balancers';
import { entryOf } from '../../../proxy/collections';
import { Filter } from '../../../proxy/filter';
import { Endpoint, Upstream } from '../../../proxy/upstream';
import { BackendReference, isService } from '../resources/common';
import { HttpRule } from '../resources/http-route';
import { callPolicyOf } from './call-policy';
import { namespaceOf } from './grants';
import { Reading } from './reading';

interface Target {
  readonly service: Service;
  readonly port?: ServicePort;
  readonly endpoints: readonly Endpoint[];
}

/** The Service that a backend or a mirror names. Undefined, and reported, if the reference is broken. */
export function resolveBackend(reading: Reading, place: Place, reference: BackendReference): Target | undefined {
  const { cluster, lookups } = reading;
  if (!isService(reference)) {
    const type = [reference.kind, reference.group].filter(Boolean).join('.');
    if (!reading.lack('otherBackendKinds')) reading.report('backend-kind-unknown', place, `${type} is not a Service`);
    return undefined;
  }
  if (!lookups.grants.permit(place, reference)) return undefined;
  const { service, port } = cluster.backend(
    place,
    namespaceOf(reference, place.resource),
    reference.name,
    reference.port,
  );
  if (service?.externalName)
    return { service, port, endpoints: [cluster.endpointAt(service.externalName, reference.port!)] };
  return service && port && { service, port, endpoints: service.endpoints(port.port) };
}

/** A backendRef's upstream, with the filters that come with its Service. */
export function compileBackend(
  reading: Reading,
  place: Place,
  reference: BackendReference,
  rule: Pick<HttpRule, 'timeouts' | 'retry'>,
): { upstream: Upstream; filters: readonly Filter[] } {
  const { dialect, lookups } = reading;
  const key = `${namespaceOf(reference, place.resource)}/${reference.name}`;
  const name = reference.port ? `${key}:${reference.port}` : key;
  const target = resolveBackend(reading, place, reference);
  if (!target) {
    const filters = reading.standIns(place, { otherBackendKinds: !isService(reference) });
    return { upstream: brokenUpstream(name, place), filters };
  }

  const { service, port, endpoints } = target;
  const tls = lookups.backendTls.policyOf(service, port);
  const filters = [
    ...(tls ? reading.standIns(tls.at('spec'), { backendTls: true }) : []),
    ...(dialect.serviceFilters?.(service) ?? []),
  ];
  if (tls && !lookups.backendTls.hasAuthority(tls)) return { upstream: brokenUpstream(name, place), filters };

  const compile = () => {
    const standard: Upstream = {
      name,
      endpoints,
      unavailable: { status: 503 },
      balancer: roundRobin(),
      policy: callPolicyOf(rule),
      settings: { retryOn: rule.retry?.codes, backoff: rule.retry?.backoff, tls: tls?.body.spec.validation },
    };
    return dialect.upstream?.(standard, service) ?? standard;
  };
  return {
    upstream: rule.timeouts || rule.retry ? compile() : entryOf(reading.usualUpstreams, name, compile),
    filters,
  };
}

/** Fails its share of requests. gRPC clients are owed UNAVAILABLE, which is how they read 503. */
export function brokenUpstream(name: string, { resource }: Place): Upstream {
  const status = resource.kind === 'GRPCRoute' ? 503 : 500;
  return { name, endpoints: [], unavailable: { status }, balancer: AT_RANDOM, policy: callPolicyOf({}) };
}
