import { Cluster } from '../../../manifests/cluster';
import { Place, Resource } from '../../../manifests/resource';
import { Reference } from '../resources/common';
import { REFERENCE_GRANT } from '../resources/reference-grant';
import { GATEWAY_API_FINDINGS } from './findings';

/** Decides whether an object may refer to an object in another namespace. */
export class Grants {
  private readonly permissions = new Set<string>();

  constructor(private readonly cluster: Cluster) {
    for (const { namespace, body } of cluster.all(REFERENCE_GRANT)) {
      for (const from of body.spec.from) {
        body.spec.to.forEach((to) => this.permissions.add(permission(from, { ...to, namespace })));
      }
    }
  }

  public allows(holder: Resource, reference: Reference): boolean {
    const from = { group: holder.apiVersion.split('/')[0], kind: holder.kind, namespace: holder.namespace };
    const to = { ...reference, namespace: namespaceOf(reference, holder) };
    const isGranted = (name?: string) => this.permissions.has(permission(from, { ...to, name }));
    return to.namespace === from.namespace || isGranted(to.name) || isGranted();
  }

  /** `place` is where the reference is written. One that is not permitted is reported. */
  public permit(place: Place, reference: Reference): boolean {
    const from = place.resource;
    if (this.allows(from, reference)) return true;
    const to = { ...reference, namespace: namespaceOf(reference, from) };
    this.cluster.report(
      GATEWAY_API_FINDINGS['reference-not-granted'],
      place,
      `no ReferenceGrant in ${to.namespace} lets ${from.kind}s in ${from.namespace} refer to ${to.kind} ${to.name}`,
    );
    return false;
  }
}

export function namespaceOf(reference: { readonly namespace?: string }, holder: Resource): string {
  return reference.namespace ?? holder.namespace;
}

function permission(from: Partial<Reference>, to: Partial<Reference>): string {
  return JSON.stringify([from.group, from.kind, from.namespace, to.group, to.kind, to.namespace, to.name]);
}
