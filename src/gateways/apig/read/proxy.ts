import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { Chain } from '../../../proxy/chain';
import { Filter } from '../../../proxy/filter';
import { REFUSED } from '../../../proxy/messages';
import { Listener, Proxy } from '../../../proxy/proxy';
import { Route } from '../../../proxy/route';
import { Router } from '../../../proxy/router';
import { CONSOLE_SETTINGS_ANNOTATION } from '../resources/apig-config';
import { Annotations } from './annotations';
import { forwardingHeaders, normalise } from './arrival';
import { instanceListOf } from './filters/ip-lists';
import { Plugins } from './filters/plugins';
import { FINDINGS } from './findings';
import { readGatewayApi } from './gateway-api';
import { checkHosts } from './host-checks';
import { Host, Hosts } from './hosts';
import { declaredSettings, Instance } from './instances';
import { InstanceFilters, RouteTable } from './routes';
import { ApigSettings } from './settings';
import { TlsPort, TlsServer, tlsServerOf } from './tls';

/** Compiles one instance: the Ingresses that it serves, which are given oldest first, and any Gateways. */
export function proxiesOf(
  cluster: Cluster,
  instance: Instance,
  ingresses: readonly Annotations[],
  given?: ApigSettings,
): Proxy[] {
  const { config } = instance;
  const declaring =
    config ?? ingresses.find(({ ingress }) => CONSOLE_SETTINGS_ANNOTATION in ingress.annotations)?.ingress;
  const settings = { ...declaredSettings(cluster, declaring), ...given };
  const filters = {
    forwarding: forwardingHeaders(settings),
    ipList: config && instanceListOf(cluster, config),
    plugins: new Plugins(cluster),
  };
  const gateways = readGatewayApi(cluster, config?.body.spec.gatewayAPI?.local, [
    ...everywhere(filters),
    filters.forwarding,
  ]);
  const needsOwn = ingresses.length > 0 || gateways.length === 0;
  const proxies = [...(needsOwn ? [ingressProxy(cluster, instance, ingresses, settings, filters)] : []), ...gateways];
  // An adopted instance outlives its ApigConfig.
  return config && !config.body.spec.id ? proxies.map((proxy) => ({ ...proxy, owner: config })) : proxies;
}

/** What even a request with no route passes. */
function everywhere({ plugins, ipList }: InstanceFilters): Filter[] {
  return [...plugins.everywhere, ...(ipList ? [ipList.filter] : [])];
}

function ingressProxy(
  cluster: Cluster,
  instance: Instance,
  ingresses: readonly Annotations[],
  settings: ApigSettings,
  filters: InstanceFilters,
): Proxy {
  const hosts = new Hosts(ingresses);
  const compiled = new Map<Host, { routes: Route[]; server?: TlsServer }>();
  for (const host of hosts.byName.values()) {
    const routes = new RouteTable(host, hosts, filters).routes();
    compiled.set(host, { routes, server: tlsServerOf(host, hosts.tls.supplierOf(host.name)) });
  }
  const tables = [...hosts.withAliases()].map(([name, host]) => {
    const { routes, server } = compiled.get(host)!;
    const ownRoutes = name === host.name ? routes : routes.map((route) => ({ ...route, host: name }));
    return { name, server, certificate: host.certificate, routes: ownRoutes };
  });
  checkHosts(hosts, ingresses);

  const routes = tables.flatMap((table) => table.routes);
  if (settings.xffTrustedNum === undefined) noteClientAddress(cluster, routes);

  const secure = tables.filter(({ server }) => server);
  const tls = new TlsPort(new Map(secure.map(({ name, server }) => [name, server!])));
  const unmatched = { chain: new Chain(everywhere(filters)), reply: { status: 404 } };
  const http: Listener = { name: 'http', schemes: ['http'], router: new Router(routes), unmatched };
  const https: Listener = {
    name: 'https',
    schemes: ['https'],
    hosts: [...tls.servers.keys()],
    router: new Router(secure.flatMap((table) => table.routes)),
    unmatched,
    settings: tls.settings,
    certificates: secure.map(({ name, certificate }) => ({
      host: name,
      secret: `${certificate!.annotations.ingress.namespace}/${certificate!.secretName}`,
    })),
    probes: () => tls.probes(),
  };

  return {
    names: [instance.name, ...[...instance.classes].filter((name) => name && name !== instance.name)],
    listeners: secure.length > 0 ? [http, https] : [http],
    accept(exchange) {
      if (exchange.isStream) return REFUSED;
      if (exchange.url.scheme === 'http') return normalise(exchange, settings) ?? http;
      return tls.refusal(exchange) ?? normalise(exchange, settings) ?? https;
    },
  };
}

/** Once for an instance is enough. */
function noteClientAddress(cluster: Cluster, routes: readonly Route[]): void {
  for (const { chain } of routes) {
    const place = chain.filters.find(({ role }) => role === 'ip-rule')?.origin;
    if (place instanceof Place)
      return cluster.report(FINDINGS['apig-client-address'], place, 'XffTrustedNum is taken to be 0');
  }
}
