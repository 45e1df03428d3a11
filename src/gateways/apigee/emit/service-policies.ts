import { isDeepStrictEqual } from 'node:util';
import { Chart } from 'cdk8s';
import { Refusal } from '../../../constructs/emitter';
import { BackendIntent, HealthCheckIntent, ServiceTarget } from '../../../constructs/intent';
import { backendsOf } from '../../../constructs/intents';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { Kind } from '../../../manifests/kind';
import { groupBy } from '../../../proxy/collections';
import { GCP_BACKEND_POLICY, HEALTH_CHECK_POLICY } from '../resources';
import { HttpOwner, httpOwners } from './owners';
import { Site, sitesBeside, unlessAtHome } from './site';

const DEFAULT_TIMEOUT_MS = 30_000;

interface Use {
  readonly owner: HttpOwner;
  readonly backend: BackendIntent;
  readonly service: ServiceTarget;
}

/** On GKE a timeout, an affinity and a health check hold for all of a Service's ports, routes and gateways. */
export class ServicePolicies {
  private readonly usesByService: () => Map<string, Use[]>;

  constructor(private readonly site: Site) {
    this.usesByService = site.intents.planned(() => {
      const owners = sitesBeside(site).flatMap(({ intents }) => httpOwners(intents));
      return groupBy(owners.flatMap(usesOf), ({ service }) => keyOf(service));
    });
  }

  public add(owner: HttpOwner): void {
    for (const use of usesOf(owner)) {
      const { healthCheck, balancing } = use.backend.stated ?? {};
      if (healthCheck) this.ensure('Health', HEALTH_CHECK_POLICY, use.service, () => healthSettings(healthCheck));
      if ((owner.timeout && isAwaited(use)) || balancing?.kind === 'client-address') {
        this.ensure('Backend', GCP_BACKEND_POLICY, use.service, () => this.backendSettings(use.service));
      }
    }
  }

  public *refusals(): Iterable<Refusal> {
    for (const [key, uses] of this.usesByService()) {
      const stating = uses.filter(({ backend }) => backend.stated);
      const statedByPort = new Map(stating.map(({ service, backend }) => [service.port, backend.stated]));
      const settings = ({ backend, service }: Use) => backend.stated ?? statedByPort.get(service.port) ?? {};
      yield* disagreements(
        'timeout',
        key,
        uses.filter(isAwaited),
        ({ owner }) => owner.timeout?.ms ?? DEFAULT_TIMEOUT_MS,
      );
      yield* disagreements('healthCheck', key, uses, (use) => settings(use).healthCheck);
      yield* disagreements('balancing', key, uses, (use) => settings(use).balancing?.kind ?? 'round-robin');
    }
  }

  private backendSettings(service: ServiceTarget) {
    const uses = this.usesByService().get(keyOf(service))!;
    const timeout = uses.find((use) => isAwaited(use) && use.owner.timeout)?.owner.timeout;
    const isSticky = uses.some(({ backend }) => backend.stated?.balancing?.kind === 'client-address');
    return {
      timeoutSec: timeout && Math.ceil(timeout.ms / 1000),
      sessionAffinity: isSticky ? { type: 'CLIENT_IP' as const } : undefined,
    };
  }

  /** Under the gateway, since no one route owns it. */
  private ensure(
    label: string,
    kind: Kind<{ readonly spec: unknown }>,
    service: ServiceTarget,
    settings: () => object,
  ): void {
    const { gateway } = this.site.intents;
    const id = `${label}-${service.name}.${service.namespace}`;
    if (gateway.node.tryFindChild(id)) return;
    const namespace = unlessAtHome(service.namespace, Chart.of(gateway).namespace ?? 'default');
    const targetRef = { group: '', kind: 'Service', name: service.name };
    new PlannedObject(gateway, id, kind, { namespace }, () => ({
      spec: { targetRef, default: settings() },
      external: externalReferences(service.namespace, [service]),
    }));
  }
}

function keyOf({ namespace, name }: ServiceTarget): string {
  return `${namespace}/${name}`;
}

function usesOf(owner: HttpOwner): Use[] {
  return backendsOf(owner).flatMap((backend) =>
    backend.target.kind === 'service' ? { owner, backend, service: backend.target } : [],
  );
}

/** Nobody waits for a mirror. */
function isAwaited({ owner, backend }: Use): boolean {
  return backend !== owner.mirror?.backend;
}

function* disagreements(
  prop: string,
  service: string,
  uses: readonly Use[],
  valueOf: (use: Use) => unknown,
): Iterable<Refusal> {
  const other = uses.find((use) => !isDeepStrictEqual(valueOf(use), valueOf(uses[0])));
  if (!other) return;
  const why = `GKE has one for all of the Service ${service}, and ${uses[0].owner.scope.node.path} has another`;
  yield { scope: other.owner.scope, prop, why, wayOut: 'state the same for both, or give each a Service of its own' };
}

function healthSettings(check: HealthCheckIntent) {
  return {
    checkIntervalSec: check.intervalSeconds,
    timeoutSec: check.timeoutSeconds,
    healthyThreshold: check.healthyThreshold,
    unhealthyThreshold: check.unhealthyThreshold,
    config: {
      type: 'HTTP' as const,
      httpHealthCheck: { portSpecification: 'USE_SERVING_PORT', requestPath: check.path },
    },
  };
}
