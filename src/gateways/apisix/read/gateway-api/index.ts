import { isGrpcRoute, isHttpRoute } from '../../../gateway-api/read/attached';
import { attach } from '../../../gateway-api/read/attachment';
import { BACKEND_TLS_POLICY } from '../../../gateway-api/resources/backend-tls-policy';
import { LISTENER_SET } from '../../../gateway-api/resources/gateway';
import { PLUGIN_CONFIG } from '../../resources/plugin-sets';
import { acceptsPlugins } from '../admission';
import { RouteConfig } from '../data-plane/config';
import { judgeStrayAnnotations } from '../ingress/verdicts';
import { v1alpha1Entries } from '../plugin-entries';
import { Reading } from '../reading';
import { report } from '../report';
import { Translation } from '../translation';
import { readConsumers } from './consumer';
import { translateGateway } from './gateway';
import { translateGrpcRoute } from './grpc-route';
import { translateHttpRoute } from './http-route';
import { translateStreamRoute } from './stream-route';
import { reportLoweredPriorities } from './traps';

export function readGatewayApi(reading: Reading): void {
  const { cluster, wiring } = reading;
  const { gateways, routes, grants } = attach(cluster, {
    owns: (gateway) => wiring.owns(gateway),
    reads: ({ kind }) => kind !== LISTENER_SET.kind,
  });
  const routeReading = { ...reading, grants };

  for (const gateway of gateways) {
    const translation = new Translation(cluster, gateway.resource);
    translateGateway(translation, gateway, grants);
    wiring.ofGateway(gateway.resource.namespace, gateway.resource.name)?.serve(translation);
  }

  const httpRoutes: RouteConfig[] = [];
  const repriced = new Set<RouteConfig>();
  for (const [route, attachments] of routes) {
    const translation = new Translation(cluster, route);
    if (isHttpRoute(route)) {
      translateHttpRoute(translation, route, attachments, routeReading).forEach((each) => repriced.add(each));
      httpRoutes.push(...translation.routes);
    } else if (isGrpcRoute(route)) {
      translateGrpcRoute(translation, route, attachments, routeReading);
    } else {
      translateStreamRoute(translation, route, attachments, routeReading);
    }
    judgeStrayAnnotations(translation);
    const installations = attachments.map(({ listener: { owner } }) => wiring.ofGateway(owner.namespace, owner.name));
    new Set(installations).forEach((installation) => installation?.serve(translation));
  }

  reportLoweredPriorities(cluster, repriced, httpRoutes);
  readConsumers(reading, grants);
  checkPluginConfigs(reading);
  if (gateways.length > 0) reportUnreadKinds(reading);
}

/** Their faults wait for the first route that uses them. */
function checkPluginConfigs({ cluster }: Reading): void {
  for (const config of cluster.all(PLUGIN_CONFIG)) {
    const translation = new Translation(cluster, config);
    const entries = v1alpha1Entries(translation, config.body.spec?.plugins, config.at('spec', 'plugins'));
    acceptsPlugins(translation, entries, 'route');
  }
}

function reportUnreadKinds({ cluster, wiring }: Reading): void {
  for (const set of cluster.all(LISTENER_SET)) {
    const { name, namespace = set.namespace } = set.body.spec.parentRef;
    if (!wiring.isOwnGateway(namespace, name)) continue;
    report(cluster, 'listener-set-not-read', set.at(), "APISIX's controller does not read ListenerSets");
  }
  for (const policy of cluster.all(BACKEND_TLS_POLICY)) {
    const message = "APISIX's controller does not read it; a BackendTrafficPolicy's scheme gives TLS, unverified";
    report(cluster, 'apisix-field-ignored', policy.at('spec'), message);
  }
}
