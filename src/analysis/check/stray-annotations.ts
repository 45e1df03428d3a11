import { ANALYSIS_FINDINGS } from './findings';
import { protects, SWITCHED_OFF } from '../../manifests/annotation-names';
import { Cluster } from '../../manifests/cluster';

const INGRESS_ANNOTATION = /^(?:(?:nginx|higress|mse)\.)?ingress\.kubernetes\.io\/(.*)/;

/** Protections that were left on, or moved to, an object whose annotations no gateway reads. */
export function reportStrayAnnotations(cluster: Cluster): void {
  const guards = (key: string) => protects(INGRESS_ANNOTATION.exec(key)?.[1] ?? '');
  const reported = new Set(cluster.reports.map(({ place }) => `${place.object}\n${place.path.at(-1)}`));
  for (const resource of cluster.annotated(guards)) {
    if (!/^(HTTPRoute|GRPCRoute|Gateway|Service)$/.test(resource.kind)) continue;
    for (const [key, value] of Object.entries(resource.annotations)) {
      if (!guards(key) || SWITCHED_OFF.test(value) || reported.has(`${resource.object}\n${key}`)) continue;
      const message = `${key} is for an Ingress, and does nothing on this ${resource.kind}`;
      cluster.report(ANALYSIS_FINDINGS['stray-annotation'], resource.atAnnotation(key), message);
    }
  }
}
