import type { Cluster } from '../../../../manifests/cluster';
import { REFUSED } from '../../../../proxy/messages';
import type { Listener, Proxy } from '../../../../proxy/proxy';
import { Router } from '../../../../proxy/router';
import type { DataPlaneConfig } from './config';
import { Consumers } from './consumers';
import { contextOf, Gateway } from './context';
import { takeIn } from './intake';
import { Pipeline } from './pipeline';
import { jsonReply } from './replies';
import { byPrecedence, Routes } from './routes';
import { StreamListeners } from './streams';
import { reportTies } from './ties';
import { Certificates } from './tls';
import { reportTraps } from './traps';

export { DATA_PLANE_FINDINGS } from './findings';
export { acceptsPlugin } from './plugin-entries';
export { acceptsVars } from './routes';

const NOT_FOUND = jsonReply(404, { error_msg: '404 Route Not Found' });

/** The gateway that holds this configuration, all of which APISIX accepts. Its traps are reported to the cluster. */
export function compileDataPlane(config: DataPlaneConfig, cluster: Cluster): Proxy {
  const consumers = new Consumers(config.consumers, cluster);
  const gateway: Gateway = { name: config.names[0], consumers, metadata: config.pluginMetadata };
  const certificates = new Certificates(config.certificates);
  const pipeline = new Pipeline(gateway, config.globalPlugins, cluster);
  const routes = new Routes(pipeline, cluster);
  const candidates = config.routes.flatMap((route) => routes.candidatesOf(route)).sort(byPrecedence);
  reportTies(candidates, cluster);
  reportTraps(config, candidates, consumers, cluster);

  const router = new Router(candidates.map(({ route }) => route));
  const unmatched = { chain: pipeline.globalChain, reply: NOT_FOUND };
  const http: Listener = { name: 'http', schemes: ['http'], router, unmatched };
  const https: Listener = {
    name: 'https',
    schemes: ['https'],
    hosts: certificates.hosts,
    router,
    unmatched,
    settings: certificates.settings,
    certificates: certificates.secrets,
    probes: () => certificates.probes(),
  };
  const streams = new StreamListeners(config.streamRoutes, routes);

  return {
    names: config.names,
    listeners: [http, ...(config.certificates.length > 0 ? [https] : []), ...streams.all],
    addsToBackendHeaders: true,
    accept(exchange) {
      const context = contextOf(exchange);
      context.gateway = gateway;
      const refusal = takeIn(context, certificates);
      if (refusal) return refusal;
      if (exchange.isStream) return streams.on(exchange.url.port) ?? REFUSED;
      return exchange.url.scheme === 'https' ? https : http;
    },
  };
}
