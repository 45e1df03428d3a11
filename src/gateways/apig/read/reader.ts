import { Cluster } from '../../../manifests/cluster';
import { INGRESS } from '../../../manifests/ingress';
import { Resource } from '../../../manifests/resource';
import { compareText } from '../../../proxy/collections';
import { GatewayReader } from '../../reader';
import { APIG_CONFIG, APIG_GROUP } from '../resources/apig-config';
import { Annotations } from './annotations';
import { FINDINGS } from './findings';
import { checkConfig, CONTROLLERS, DEFAULT_CLASS, hasVendorAnnotation, Instances, statedClass } from './instances';
import { proxiesOf } from './proxy';
import { DEFAULT_CALLING } from './retries';
import { judgeAnnotations } from './verdicts';

/** APIG Ingress: Alibaba Cloud's managed Higress. */
export const APIG_READER: GatewayReader = {
  name: 'apig',
  findings: FINDINGS,
  callDefaults: { retries: DEFAULT_CALLING.policy.retries },

  recognises: (cluster) =>
    cluster.hasGroup(APIG_GROUP) ||
    cluster.unchecked('IngressClass').some(({ body }) => CONTROLLERS.includes(Object(body.spec).controller)) ||
    cluster.unchecked('Ingress').some((ingress) => looksOurs(cluster, ingress)),

  read(cluster, options) {
    const instances = new Instances(cluster);
    const served = new Map(instances.all.map((instance) => [instance, [] as Annotations[]]));
    const unserved: Resource[] = [];
    cluster.all(APIG_CONFIG).forEach((config) => checkConfig(cluster, config));

    for (const ingress of [...cluster.all(INGRESS)].sort(oldestFirst)) {
      const serving = instances.serving(ingress);
      if (serving.length === 0) {
        unserved.push(ingress);
        continue;
      }
      const annotations = new Annotations(cluster, ingress);
      judgeAnnotations(annotations);
      serving.forEach((instance) => served.get(instance)!.push(annotations));
    }

    const servesNothing = unserved.length === cluster.all(INGRESS).length;
    unserved.forEach((ingress) => instances.reportUnserved(ingress, servesNothing && options.gateway !== undefined));
    // Whoever upgrades a refused Ingress wants to know what will become of its annotations.
    for (const ingress of cluster.refused(INGRESS)) {
      if (instances.serving(ingress).length > 0) judgeAnnotations(new Annotations(cluster, ingress));
    }
    return [...served].flatMap(([instance, ingresses]) => proxiesOf(cluster, instance, ingresses, options.apig));
  },
};

function looksOurs(cluster: Cluster, ingress: Resource): boolean {
  const name = statedClass(ingress);
  return (
    name === DEFAULT_CLASS || hasVendorAnnotation(ingress) || cluster.isExternal(APIG_CONFIG.kind, '', String(name))
  );
}

function oldestFirst(a: Resource, b: Resource): number {
  return a.createdAt - b.createdAt || compareText(`${a.name}.${a.namespace}`, `${b.name}.${b.namespace}`);
}
