import { Cluster } from '../../../manifests/cluster';
import { CLASS_ANNOTATION } from '../../../manifests/ingress';
import { isRecord } from '../../../manifests/validate';
import { GatewayReader } from '../../reader';
import { APISIX_GROUP } from '../resources/common';
import { APISIX_KINDS } from '../resources/kinds';
import { DATA_PLANE_FINDINGS } from './data-plane';
import { DEFAULT_TIMEOUT_SECONDS, findUndecodable } from './durations';
import { CONTROLLER_FINDINGS } from './findings';
import { readGatewayApi } from './gateway-api';
import { readIngresses } from './ingress/ingress';
import { BackendPolicies } from './policies/backend-policies';
import { RoutePolicies } from './policies/route-policies';
import { StreamPolicies } from './policies/stream-policies';
import { readV2Kinds } from './v2';
import { USUAL_CLASS, Wiring } from './wiring';

export const APISIX_READER: GatewayReader = {
  name: 'apisix',
  findings: { ...CONTROLLER_FINDINGS, ...DATA_PLANE_FINDINGS },
  callDefaults: { timeoutMs: DEFAULT_TIMEOUT_SECONDS * 1000 },
  recognises: (cluster) => cluster.hasGroup(APISIX_GROUP) || namesApisix(cluster),

  read(cluster, { gateway, apisix: settings = {} }) {
    // An invalid object is reported even if nothing refers to it.
    APISIX_KINDS.forEach((kind) => cluster.all(kind));
    const wiring = new Wiring(cluster, settings);
    const reading = {
      cluster,
      settings,
      wiring,
      backendPolicies: new BackendPolicies(cluster),
      routePolicies: new RoutePolicies(cluster),
      streamPolicies: new StreamPolicies(cluster),
    };
    readV2Kinds(reading);
    readIngresses(reading, gateway !== undefined);
    readGatewayApi(reading);
    const undecodable = findUndecodable(cluster);
    return wiring.all().map((installation) => installation.compile(undecodable));
  },
};

/** Whether a standard object names APISIX's controller, its usual class, or one of its annotations. */
function namesApisix(cluster: Cluster): boolean {
  const objects = ['IngressClass', 'GatewayClass', 'Gateway', 'Ingress'].flatMap((kind) => cluster.unchecked(kind));
  return objects.some(({ body, annotations }) => {
    const { controller, controllerName, gatewayClassName, ingressClassName } = isRecord(body.spec) ? body.spec : body;
    const classes = [gatewayClassName, ingressClassName, annotations[CLASS_ANNOTATION]];
    const names = [controller, controllerName, ...Object.keys(annotations)];
    return classes.includes(USUAL_CLASS) || names.some((name) => String(name).includes(`${APISIX_GROUP}/`));
  });
}
