import { Cluster } from '../../../../manifests/cluster';
import { Place } from '../../../../manifests/resource';
import { Attachment } from '../../../gateway-api/read/attached';
import { HttpRule } from '../../../gateway-api/resources/http-route';
import { hasSchemeCondition, hostsOrAny, mindsScheme } from '../clashes';
import { RouteConfig } from '../data-plane/config';
import { report } from '../report';
import { Translation } from '../translation';

/** Fields of a rule, and what a BackendTrafficPolicy has in their place. */
const IGNORED_FIELDS = { timeouts: 'timeout', retry: 'retries', sessionPersistence: 'loadbalancer' };

export function reportIgnoredFields(translation: Translation, rule: object, place: Place): void {
  for (const [field, instead] of Object.entries(IGNORED_FIELDS).filter(([name]) => name in rule)) {
    const message = `${field} is not read: use a BackendTrafficPolicy's ${instead}`;
    translation.report('apisix-field-ignored', place.at(field), message);
  }
}

/** Listeners decide only whether a route is attached. It then answers on HTTP and HTTPS alike. */
export function reportSchemeTraps(
  translation: Translation,
  { filters = [] }: HttpRule,
  route: RouteConfig,
  attachments: readonly Attachment[],
): void {
  const redirect = filters.find((filter) => filter.requestRedirect)?.requestRedirect;
  const staysOnHost = redirect && !redirect.port && (!redirect.hostname || route.hosts.includes(redirect.hostname));
  if (staysOnHost && !(redirect.scheme && hasSchemeCondition(route))) {
    translation.report('apisix-redirect-loop', route.place.at('filters'), 'it also takes the URL that it redirects to');
  }
  if (attachments.every(({ listener }) => listener.spec.protocol === 'HTTPS') && !mindsScheme(route)) {
    const place = translation.resource.at('spec', 'parentRefs');
    translation.report('https-route-on-http', place, 'it is attached to HTTPS listeners only');
  }
}

/** `repriced` are the routes under an HTTPRoutePolicy, and `all` are all those of HTTPRoutes. */
export function reportLoweredPriorities(cluster: Cluster, repriced: ReadonlySet<RouteConfig>, all: RouteConfig[]) {
  if (repriced.size === 0) return;
  const keysOf = (route: RouteConfig) => hostsOrAny(route).flatMap((host) => route.paths.map((path) => host + path));
  const takesAll = (route: RouteConfig) => !repriced.has(route) && !route.methods && !route.vars?.length;
  const rivals = new Map(all.filter(takesAll).flatMap((route) => keysOf(route).map((key) => [key, route] as const)));
  for (const route of repriced) {
    const rival = keysOf(route).map((key) => rivals.get(key)).find((each) => each && each.priority! > route.priority!);
    if (!rival) continue;
    const message = `its priority is ${route.priority}, and ${rival.place.object} has ${rival.priority} on its path`;
    report(cluster, 'policy-lowers-priority', route.place, message);
  }
}
