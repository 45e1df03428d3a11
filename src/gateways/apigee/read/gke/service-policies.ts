import { isDeepStrictEqual } from 'node:util';
import { Cluster } from '../../../../manifests/cluster';
import { Kind } from '../../../../manifests/kind';
import { byAge, Resource } from '../../../../manifests/resource';
import { Service } from '../../../../manifests/service';
import { byHash } from '../../../../proxy/balancers';
import { entryOf } from '../../../../proxy/collections';
import { Filter } from '../../../../proxy/filter';
import { CallPolicy, Upstream } from '../../../../proxy/upstream';
import { GCP_BACKEND_POLICY, HEALTH_CHECK_POLICY, Ref } from '../../resources';
import { APIGEE_FINDINGS } from '../findings';
import { ObjectOf } from '../objects';
import { Reading } from '../reading';
import { ReadinessProbes } from './readiness';

const DEFAULT_TIMEOUT_SEC = 30;
export const CALL_DEFAULTS = { retries: 1, timeoutMs: DEFAULT_TIMEOUT_SEC * 1000 };
const RETRIED = [502, 503, 504];
const UNAVAILABLE = { status: 503, body: 'no healthy upstream' };
const FAILURES = { refused: { status: 503 }, reset: { status: 503 }, timeout: { status: 504 } };
const BY_CLIENT = byHash('the client address', ({ clientIp }) => clientIp);

const shouldRetry: CallPolicy['shouldRetry'] = (outcome, { request }) =>
  request.method !== 'POST' && request.body === '' && (typeof outcome === 'string' || RETRIED.includes(outcome.status));

/** GKE's policies of one kind, by the `Kind/namespace/name` of their targets. The oldest wins. */
export function byTarget<Body extends { spec: { targetRef: Ref } }>(cluster: Cluster, kind: Kind<Body>) {
  const winners = new Map<string, Resource<Body>>();
  for (const policy of cluster.all(kind).toSorted(byAge)) {
    const { kind: targetKind, name, namespace = policy.namespace } = policy.body.spec.targetRef;
    const target = `${targetKind}/${namespace}/${name}`;
    const report = (why: string) =>
      cluster.report(APIGEE_FINDINGS['gke-policy-without-effect'], policy.at('spec', 'targetRef'), why);
    const earlier = winners.get(target);
    if (namespace !== policy.namespace) {
      report(`${target} is in another namespace`);
    } else if (targetKind === 'Service' && !cluster.service(namespace, name)) {
      report(`there is no ${target}`);
    } else if (!earlier) {
      winners.set(target, policy);
    } else if (!isDeepStrictEqual(earlier.body.spec, policy.body.spec)) {
      report(`${earlier.object} has the same target, and comes first`);
    }
  }
  return winners;
}

/** How the load balancer calls each Service. */
export class ServicePolicies {
  private readonly policies: Map<string, ObjectOf<typeof GCP_BACKEND_POLICY>>;
  private readonly healthChecks: Map<string, ObjectOf<typeof HEALTH_CHECK_POLICY>>;
  private readonly readiness: ReadinessProbes;
  private readonly filters = new Map<Service, readonly Filter[]>();

  constructor(private readonly cluster: Cluster) {
    this.policies = byTarget(cluster, GCP_BACKEND_POLICY);
    this.healthChecks = byTarget(cluster, HEALTH_CHECK_POLICY);
    this.readiness = new ReadinessProbes(cluster);
  }

  public upstream(standard: Upstream, service: Service): Upstream {
    const target = `Service/${service.key}`;
    const { timeoutSec = DEFAULT_TIMEOUT_SEC, sessionAffinity } = this.policies.get(target)?.body.spec.default ?? {};
    const healthCheck = this.healthChecks.get(target);
    if (!healthCheck) this.readiness.reportIfIgnored(service);
    return {
      ...standard,
      unavailable: UNAVAILABLE,
      balancer: sessionAffinity?.type === 'CLIENT_IP' ? BY_CLIENT : standard.balancer,
      policy: { retries: CALL_DEFAULTS.retries, totalTimeoutMs: timeoutSec * 1000, failures: FAILURES, shouldRetry },
      settings: { route: standard.settings, healthCheck: healthCheck?.body.spec.default },
    };
  }

  /** Stand-ins for what Google does ahead of Apigee. */
  public filtersOf(service: Service): readonly Filter[] {
    return entryOf(this.filters, service, () => {
      const policy = this.policies.get(`Service/${service.key}`);
      const { securityPolicy, iap, sessionAffinity } = policy?.body.spec.default ?? {};
      const { type: affinity = 'NONE' } = sessionAffinity ?? {};
      const isModelled = affinity === 'NONE' || affinity === 'CLIENT_IP';
      const unknown = [
        ['securityPolicy', 'a Cloud Armor policy', securityPolicy],
        ['iap', 'Identity-Aware Proxy', iap?.enabled],
        ['sessionAffinity', `session affinity by ${affinity}`, !isModelled && sessionAffinity],
      ] as const;
      return unknown.flatMap(([field, what, settings]) =>
        settings ? new Reading(this.cluster).standIn(field, policy!.at('spec', 'default', field), what, settings) : [],
      );
    });
  }
}
