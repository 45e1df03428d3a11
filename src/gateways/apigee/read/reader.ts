import { Cluster } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { didYouMean } from '../../../manifests/spelling';
import { Proxy } from '../../../proxy/proxy';
import { GatewayIdentity } from '../../gateway-api/read/attached';
import { readGateways } from '../../gateway-api/read/gateways';
import { GATEWAY } from '../../gateway-api/resources/gateway';
import { GatewayReader, ReaderOptions } from '../../reader';
import { APIM_GROUP, GKE_CLASSES } from '../resources';
import { Extension } from './extension';
import { APIGEE_FINDINGS } from './findings';
import { GkeDialects } from './gke/dialect';
import { CALL_DEFAULTS } from './gke/service-policies';
import { ApimObjects } from './objects';
import { ApigeeProxies } from './proxies';
import { zonesOf } from './reach';
import { withRouteViews } from './route-views';
import { Wiring } from './wiring';

/** A GKE Gateway, with Apigee as its traffic extension where the manifests attach it. */
export const APIGEE_READER: GatewayReader = {
  name: 'apigee',
  findings: APIGEE_FINDINGS,
  callDefaults: CALL_DEFAULTS,
  recognises: (cluster) =>
    cluster.hasGroup(APIM_GROUP) ||
    cluster.documents.some(
      ({ content: { kind, spec } }) => kind === GATEWAY.kind && isGkeClassName(Object(spec).gatewayClassName),
    ),
  read,
};

function isGkeClassName(name: unknown): boolean {
  return String(name).startsWith('gke-l7');
}

function read(cluster: Cluster, options: ReaderOptions): Proxy[] {
  const objects = new ApimObjects(cluster);
  const wiring = new Wiring(objects, new ApigeeProxies(objects, options.apps ?? []), options.apigee?.outage ?? false);
  const dialects = new GkeDialects(cluster);

  function owns(gateway: GatewayIdentity): boolean {
    const isOnlyReader = options.gateway !== undefined;
    if (gateway.isExternal) return isOnlyReader || wiring.isClaimed(gateway);
    const name = gateway.resource.body.spec.gatewayClassName;
    if (GKE_CLASSES.has(name) || (wiring.isClaimed(gateway) && !isGkeClassName(name))) return true;
    if (isOnlyReader || isGkeClassName(name)) {
      const message = `GKE has no class ${name}.${didYouMean(name, GKE_CLASSES.keys())}`;
      cluster.report(APIGEE_FINDINGS['gke-unknown-class'], gateway.resource.at('spec', 'gatewayClassName'), message);
    }
    return false;
  }

  const proxies = readGateways(cluster, { owns }, (gateway) =>
    dialects.of(gateway, wiring.classOf(gateway), wiring.extensionsOf(gateway)),
  );
  proxies.forEach((proxy) => reportLockedRoutes(cluster, proxy));
  return proxies.map(withRouteViews);
}

function reportLockedRoutes(cluster: Cluster, { listeners }: Proxy): void {
  for (const route of listeners.flatMap(({ router }) => router.routes)) {
    const { security, hookup } = route.chain.filters.find((filter) => filter instanceof Extension) ?? {};
    // With no product here, they are likely to be kept elsewhere.
    if (!security?.hasOperations || hookup!.only || security.opensPartOf(zonesOf(route))) continue;
    const message = `no operation of a product that ${hookup!.place.object} enforces is on ${route.path.text || '/'}`;
    cluster.report(APIGEE_FINDINGS['apigee-route-locked'], route.origin as Place, message);
  }
}
