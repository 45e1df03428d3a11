import { derivedName } from '../../../constructs/object-names';
import { backendKey } from '../../../constructs/backend';
import {
  BackendIntent,
  BalancingIntent,
  HealthCheckIntent,
  ProductIntent,
  RouteIntent,
  StreamRouteIntent,
  WeightedBackendIntent,
} from '../../../constructs/intent';
import { backendsOf } from '../../../constructs/intents';
import { ownedBy } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { Draft } from '../../../manifests/schema';
import { entryOf } from '../../../proxy/collections';
import { APISIX_UPSTREAM, UpstreamSettings } from '../resources/apisix-upstream';
import { Installation } from './installation';

export type Caller = RouteIntent | ProductIntent | StreamRouteIntent;

/** A backend, with all that call it. */
export interface Called {
  readonly backend: BackendIntent;
  readonly callers: Caller[];
}

const NANOSECONDS_PER_SECOND = 1e9;
const HASHED_VARIABLES = { 'client-address': 'remote_addr', host: 'host', uri: 'request_uri' };

/** Emits one ApisixUpstream for each Service that needs settings, and for each external host. */
export class Upstreams {
  /** By `namespace/name` of the ApisixUpstream, then by port. */
  public readonly called = new Map<string, Map<number, Called>>();
  private readonly emitted = new Set<string>();

  constructor(private readonly installation: Installation) {}

  public add(caller: Caller): void {
    const mirror = 'mirror' in caller ? caller.mirror?.backend : undefined;
    for (const backend of backendsOf(caller).filter((each) => each !== mirror)) {
      const key = `${caller.namespace}/${upstreamName(backend)}`;
      const ports = entryOf(this.called, key, () => new Map<number, Called>());
      entryOf(ports, backend.target.port, () => ({ backend, callers: [] })).callers.push(caller);
      const needsObject = backend.stated || backend.target.kind === 'host' || retryCountOf(caller) !== undefined;
      if (needsObject && !this.emitted.has(key)) this.emit(key, caller.namespace, backend);
    }
  }

  private emit(key: string, namespace: string, backend: BackendIntent): void {
    const { intents, className } = this.installation;
    const { metadata } = ownedBy(intents.gateway, { name: upstreamName(backend) }, namespace);
    this.emitted.add(key);
    new PlannedObject(intents.gateway, `Upstream-${key}`, APISIX_UPSTREAM, metadata, () => {
      const ports = [...this.called.get(key)!].sort(([a], [b]) => a - b);
      const perPort = ports.map(([port, called]) => ({ port, ...this.settingsOf(called, namespace) }));
      const settings = ports.length === 1 ? { ...perPort[0], port: undefined } : { portLevelSettings: perPort };
      return {
        spec: { ingressClassName: className, ...externalNode(backend), ...settings },
        external: externalReferences(namespace, [intents.settingsOf(backend).clientCertificate]),
      };
    });
  }

  private settingsOf({ backend, callers }: Called, namespace: string): Draft<UpstreamSettings> {
    const { protocol, balancing, healthCheck, clientCertificate } = this.installation.intents.settingsOf(backend);
    const scheme = protocol?.toLowerCase() as UpstreamSettings['scheme'];
    return {
      scheme,
      retries: retryCountOf(callers[0]),
      loadbalancer: balancing && loadBalancer(balancing),
      healthCheck: healthCheck && activeCheck(healthCheck, scheme === 'https'),
      tlsSecret: clientCertificate && {
        name: clientCertificate.name,
        namespace: clientCertificate.namespace ?? namespace,
      },
    };
  }
}

export function retryCountOf(caller: Caller): number | undefined {
  return 'retries' in caller ? caller.retries?.count : undefined;
}

/** A rule's `backends` and `upstreams`. APISIX refuses a Service twice in a rule, so equal backends are merged. */
export function writeBackends(shares: readonly WeightedBackendIntent[]) {
  const merged = new Map<string, { backend: BackendIntent; weight: number }>();
  for (const { backend, weight } of shares) {
    entryOf(merged, backendKey(backend), () => ({ backend, weight: 0 })).weight += weight;
  }
  const entries = [...merged.values()].map(({ backend, weight }) => ({
    backend,
    weight: merged.size > 1 ? weight : undefined,
  }));
  const backends = entries
    .filter(({ backend }) => backend.target.kind === 'service')
    .map(({ backend: { target }, weight }) => ({ serviceName: target.name, servicePort: target.port, weight }));
  const upstreams = entries
    .filter(({ backend }) => backend.target.kind === 'host')
    .map(({ backend, weight }) => ({ name: upstreamName(backend), weight }));
  return {
    backends: backends.length > 0 ? backends : undefined,
    upstreams: upstreams.length > 0 ? upstreams : undefined,
  };
}

/** A Service's ApisixUpstream is found by having the Service's name. */
function upstreamName({ target }: BackendIntent): string {
  return target.kind === 'service' ? target.name : derivedName(`${target.name}.port-${target.port}`);
}

function externalNode({ target }: BackendIntent) {
  if (target.kind === 'service') return undefined;
  return { externalNodes: [{ type: 'Domain', name: target.name, port: target.port }], passHost: 'node' as const };
}

function loadBalancer(balancing: BalancingIntent): Draft<UpstreamSettings['loadbalancer']> {
  switch (balancing.kind) {
    case 'least-connections':
      return { type: 'least_conn' };
    case 'client-address':
    case 'host':
    case 'uri':
      return { type: 'chash', hashOn: 'vars', key: HASHED_VARIABLES[balancing.kind] };
    case 'query':
      return { type: 'chash', hashOn: 'vars', key: `arg_${balancing.name}` };
    case 'header':
      return { type: 'chash', hashOn: 'header', key: balancing.name };
    default:
      return { type: 'roundrobin' };
  }
}

function activeCheck(check: HealthCheckIntent, overTls: boolean): Draft<UpstreamSettings['healthCheck']> {
  const interval = `${check.intervalSeconds}s`;
  const failures = check.unhealthyThreshold;
  return {
    active: {
      type: overTls ? 'https' : 'http',
      httpPath: check.path,
      timeout: check.timeoutSeconds * NANOSECONDS_PER_SECOND,
      healthy: { interval, httpCodes: [200], successes: check.healthyThreshold },
      unhealthy: { interval, httpFailures: failures, tcpFailures: failures, timeout: failures },
    },
  };
}
