import { APISIX_ROUTE } from '../../gateways/apisix/resources/apisix-route';
import { HTTP_ROUTE } from '../../gateways/gateway-api/resources/http-route';
import { Cluster } from '../../manifests/cluster';
import { groupOf } from '../../manifests/object-store';
import { Resource } from '../../manifests/resource';
import { Infer, list, object, string } from '../../manifests/schema';
import { validate } from '../../manifests/validate';
import { groupBy } from '../../proxy/collections';
import { ANALYSIS_FINDINGS } from './findings';

const OPEN = { open: true };
const NAMED = object({ name: string() }, OPEN);
const GATEWAY_API = 'argoproj-labs/gatewayAPI';

/** The part of an Argo Rollout's canary strategy that says which routes it changes. */
const STRATEGY = object(
  {
    canaryService: string(),
    trafficRouting: object(
      {
        apisix: object({ route: NAMED }, OPEN),
        plugins: object(
          {
            [GATEWAY_API]: object(
              { httpRoute: string(), httpRoutes: list(NAMED), httpRouteSelector: object({}, OPEN) },
              OPEN,
            ),
          },
          OPEN,
        ),
      },
      OPEN,
    ),
  },
  OPEN,
);

interface BackendUse {
  readonly route: Resource;
  /** `namespace/name`. */
  readonly service: string;
  readonly hasWeight: boolean;
}

/** Argo Rollouts changes the weights of the routes that it lists, and of no others. */
export function reportRollouts(cluster: Cluster): void {
  const rollouts = cluster.unchecked('Rollout').filter(({ apiVersion }) => groupOf(apiVersion) === 'argoproj.io');
  if (rollouts.length === 0) return;
  const usesByService = groupBy(backendUsesIn(cluster), ({ service }) => service);

  for (const rollout of rollouts) {
    const strategy = validate(STRATEGY, Object(rollout.body.spec).strategy?.canary).value;
    const listed = strategy && routesListedIn(strategy);
    if (!listed) continue;
    const uses = usesByService.get(`${rollout.namespace}/${strategy.canaryService}`) ?? [];
    for (const { route, service, hasWeight } of uses) {
      if (!listed.includes(`${route.kind}/${route.name}`)) {
        const message = `it leads to ${service}, and ${rollout.object} does not list it`;
        cluster.report(ANALYSIS_FINDINGS['route-outside-rollout'], route, message);
      } else if (hasWeight) {
        cluster.report(ANALYSIS_FINDINGS['weights-owned-twice'], route, `${rollout.object} sets its weights too`);
      }
    }
  }
}

/** As `Kind/name`. Undefined where it picks routes by label, or steers another router. */
function routesListedIn({ trafficRouting }: Infer<typeof STRATEGY>): string[] | undefined {
  const { apisix, plugins } = trafficRouting ?? {};
  const gatewayApi = plugins?.[GATEWAY_API];
  if (gatewayApi?.httpRouteSelector || !(apisix ?? gatewayApi)) return undefined;
  const httpRoutes = [gatewayApi?.httpRoute, ...(gatewayApi?.httpRoutes ?? []).map(({ name }) => name)];
  return [`ApisixRoute/${apisix?.route?.name}`, ...httpRoutes.map((name) => `HTTPRoute/${name}`)];
}

/** From the manifests, since a compiled route leaves out a backend of weight 0. */
function* backendUsesIn(cluster: Cluster): Iterable<BackendUse> {
  const read = cluster.kindsRead();
  for (const route of read.includes(HTTP_ROUTE) ? cluster.all(HTTP_ROUTE) : []) {
    for (const { name, namespace, weight } of route.body.spec.rules.flatMap(({ backendRefs = [] }) => backendRefs)) {
      yield { route, service: `${namespace ?? route.namespace}/${name}`, hasWeight: weight !== 1 };
    }
  }
  for (const route of read.includes(APISIX_ROUTE) ? cluster.all(APISIX_ROUTE) : []) {
    for (const { serviceName, weight } of (route.body.spec?.http ?? []).flatMap(({ backends = [] }) => backends)) {
      yield { route, service: `${route.namespace}/${serviceName}`, hasWeight: weight !== undefined };
    }
  }
}
