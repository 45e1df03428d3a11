/** Faults that show only when the objects of one gateway are seen together. */
import { isDeepStrictEqual } from 'node:util';
import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { groupBy } from '../../../proxy/collections';
import { ANY_HOST } from '../../../proxy/route';
import { DataPlaneConfig, RouteConfig, StreamRouteConfig } from './data-plane/config';
import { Code, report } from './report';
import { Translation } from './translation';

interface Claim {
  /** Such as `the route name shop_web_0-0`. */
  readonly subject: string;
  readonly place: Place;
  /** Two claims on one subject can stand together if this is the same. */
  readonly content: unknown;
}

/** Reports objects that claim the same thing in APISIX. Returns what the manifests thereby leave open. */
export function findClashes(cluster: Cluster, translations: readonly Translation[], isStandalone: boolean): string[] {
  const doubts: string[] = [];
  const check = (code: Code, claimsOf: (translation: Translation) => Claim[]) => {
    const first = new Map<string, Claim>();
    for (const claim of translations.flatMap(claimsOf)) {
      const earlier = first.get(claim.subject);
      if (!earlier) first.set(claim.subject, claim);
      if (!earlier || isDeepStrictEqual(earlier.content, claim.content)) continue;
      report(cluster, code, claim.place, `${claim.subject} also comes from ${earlier.place.describe()}`);
      doubts.push(`which of ${earlier.place.object} and ${claim.place.object} gets ${claim.subject}`);
    }
  };

  check('generated-name-clash', ({ routes, streamRoutes, consumers, resource }) => {
    const claim = (subject: string) => ({ subject, place: resource.at('metadata', 'name'), content: resource.object });
    return [
      ...routes.flatMap(({ name, serviceName }) => [claim(`the route ${name}`), claim(`the service ${serviceName}`)]),
      ...streamRoutes.map(({ name }) => claim(`the stream route ${name}`)),
      ...consumers.map(({ name }) => claim(`the consumer ${name}`)),
    ];
  });
  check('global-plugin-clash', ({ globalPlugins }) =>
    globalPlugins.map(({ name, place, config }) => ({ subject: `the global plugin ${name}`, place, content: config })),
  );
  check('mutual-tls-bypassed', ({ certificates }) =>
    certificates.flatMap(({ snis, place, client }) =>
      snis.map((sni) => ({ subject: `the client certificate rule for ${sni}`, place, content: client })),
    ),
  );
  if (isStandalone) {
    check('sync-refused', ({ splitUpstreams }) =>
      splitUpstreams.map(({ id, place }) => ({ subject: `the upstream id for ${id}`, place, content: Symbol() })),
    );
  }
  return doubts;
}

/** Of the stream routes that take the same connections, APISIX uses the one that it happens to load first. */
export function withContentionNoted(cluster: Cluster, routes: readonly StreamRouteConfig[]): StreamRouteConfig[] {
  const keyOf = (sni: string | undefined, port: number | undefined) => `${sni}:${port}`;
  const groups = groupBy(routes, ({ sni, port }) => keyOf(sni, port));
  // A route with a port goes first, so that the connections which it contends for are not given a clean answer.
  const ordered = [...routes].sort((a, b) => Number(a.port === undefined) - Number(b.port === undefined));
  return ordered.map((route) => {
    const rivalIn = (port?: number) => groups.get(keyOf(route.sni, port))?.find((other) => !actAlike(route, other));
    const rival = rivalIn(undefined) ?? rivalIn(route.port);
    if (!rival) return route;
    const reach = rival.port === undefined ? 'on every port' : `on port ${rival.port} too`;
    report(cluster, 'stream-routes-contend', route.place, `${rival.place.describe()} takes connections ${reach}`);
    const doubt = `whether ${route.name} or ${rival.name} gets the connection`;
    return { ...route, notModelled: [...(route.notModelled ?? []), doubt] };
  });
}

/** As the TCP and the UDP rule of one DNS Service do. */
function actAlike(a: StreamRouteConfig, b: StreamRouteConfig): boolean {
  const effect = ({ plugins, backends }: StreamRouteConfig) => [
    [...plugins.values()].map(({ name, config }) => [name, config]),
    backends.map(({ weight, upstream: { place: _place, ...upstream } }) => [weight, upstream]),
  ];
  return a === b || isDeepStrictEqual(effect(a), effect(b));
}

/** A client certificate is asked for in the handshake only, and every route answers on plain HTTP too. */
export function reportOpenMutualTls(cluster: Cluster, { certificates, routes, globalPlugins }: DataPlaneConfig): void {
  const mutual = certificates.filter(({ client }) => client);
  if (mutual.length === 0 || globalPlugins.has('redirect')) return;
  const uses = routes.flatMap((route) => hostsOrAny(route).map((host) => ({ host, route })));
  const byName = groupBy(uses, ({ host }) => host);
  const byWildcard = groupBy(uses, ({ host }) => host.replace(/^[^.]+/, '*'));
  for (const { snis, place } of mutual) {
    for (const sni of snis) {
      const served = (sni.startsWith('*') ? byWildcard : byName).get(sni) ?? byName.get(ANY_HOST) ?? [];
      if (served.length === 0 || served.some(({ route }) => mindsScheme(route))) continue;
      const message = `${served[0].route.place.object} serves ${sni} over plain HTTP too`;
      report(cluster, 'mutual-tls-bypassed', place, message);
    }
  }
}

export function hostsOrAny({ hosts }: RouteConfig): readonly string[] {
  return hosts.length > 0 ? hosts : [ANY_HOST];
}

/** As the subject of an expression, in JSON. */
const SCHEME_VARIABLE = /\["(scheme|server_port|http_x_forwarded_proto|ssl_\w+)"/;

export function hasSchemeCondition({ vars = [] }: RouteConfig): boolean {
  return SCHEME_VARIABLE.test(JSON.stringify(vars));
}

/** Whether the route may treat plain HTTP otherwise than HTTPS. */
export function mindsScheme(route: RouteConfig): boolean {
  const configs = JSON.stringify([...route.plugins.values()].map(({ config }) => config));
  return route.plugins.has('redirect') || hasSchemeCondition(route) || SCHEME_VARIABLE.test(configs);
}
