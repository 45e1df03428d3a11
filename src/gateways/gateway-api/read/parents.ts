import { Cluster } from '../../../manifests/cluster';
import { byAge, Place, Resource } from '../../../manifests/resource';
import { didYouMean } from '../../../manifests/spelling';
import { entryOf, groupBy } from '../../../proxy/collections';
import { lazy } from '../../../proxy/lazy';
import { GROUP, Reference } from '../resources/common';
import { Gateway, GATEWAY, GATEWAY_CLASS, LISTENER_SET, ListenerSet } from '../resources/gateway';
import { AttachedGateway, AttachedListener, GatewayIdentity } from './attached';
import { GATEWAY_API_FINDINGS } from './findings';
import { namespaceOf } from './grants';
import { listenersOf } from './listeners';
import { admits } from './namespaces';

/** Which part of the cluster a controller looks at. */
export interface Jurisdiction {
  owns(gateway: GatewayIdentity): boolean;
  /** Which ListenerSets and routes it reads. Without this, all. */
  reads?(object: Resource): boolean;
}

/** The Gateways of one controller, and the ListenerSets that they admit. */
export class Parents {
  public readonly gateways: AttachedGateway[] = [];

  /** By `Kind/namespace/name`. The list is empty for a parent that exists and that this controller does not serve. */
  private readonly listeners = new Map<string, AttachedListener[]>();
  /** Invalid objects are among these: they have a finding of their own. */
  private readonly written = lazy(() => {
    const objects = [GATEWAY, LISTENER_SET].flatMap(({ kind }) => this.cluster.unchecked(kind));
    return groupBy(
      objects.filter(({ apiVersion }) => apiVersion.includes('k8s.io/')),
      ({ name }) => name,
    );
  });

  constructor(
    private readonly cluster: Cluster,
    private readonly jurisdiction: Jurisdiction,
  ) {
    const sets = cluster
      .all(LISTENER_SET)
      .filter((set) => jurisdiction.reads?.(set) ?? true)
      .sort(byAge);
    const setsByParent = groupBy(sets, (set) => objectOf(set.body.spec.parentRef, set));
    for (const resource of cluster.all(GATEWAY)) {
      const gatewayClass = cluster.get(GATEWAY_CLASS, '', resource.body.spec.gatewayClassName);
      this.add({ resource, gatewayClass, isExternal: false }, setsByParent.get(resource.object) ?? []);
    }
    for (const set of sets) {
      const { parentRef } = set.body.spec;
      this.listenersAt(set.at('spec', 'parentRef'), parentRef, setsByParent.get(objectOf(parentRef, set)));
    }
  }

  /** The listeners of the parent that a reference names. A parent that does not exist is reported. */
  public listenersAt(
    place: Place,
    reference: Reference,
    sets: readonly ListenerSet[] = [],
  ): readonly AttachedListener[] {
    if (reference.group !== GROUP) return [];
    const object = objectOf(reference, place.resource);
    const namespace = namespaceOf(reference, place.resource);
    const known = this.listeners.get(object);
    if (known) return known;

    if (!this.cluster.isExternal(reference.kind, namespace, reference.name)) {
      this.reportIfMissing(place, reference, object);
    } else if (reference.kind === GATEWAY.kind) {
      this.add({ resource: standIn(namespace, reference.name), isExternal: true }, sets);
    }
    return this.listeners.get(object) ?? [];
  }

  private add(gateway: GatewayIdentity, sets: readonly ListenerSet[]): void {
    this.listeners.set(gateway.resource.object, []);
    if (!this.jurisdiction.owns(gateway)) return;
    const listeners = listenersOf(
      this.cluster,
      gateway,
      sets.filter((set) => this.allows(gateway.resource, set)),
    );
    listeners.forEach((listener) => entryOf(this.listeners, listener.owner.object, () => []).push(listener));
    this.gateways.push({ ...gateway, listeners });
  }

  private allows(gateway: Gateway, set: ListenerSet): boolean {
    const rule = gateway.body.spec.allowedListeners?.namespaces ?? { from: 'None' };
    if (admits(this.cluster, rule, gateway.namespace, set.namespace)) return true;
    const message = `Gateway ${gateway.key} does not allow ListenerSets from namespace ${set.namespace}`;
    this.cluster.report(GATEWAY_API_FINDINGS['listener-set-not-allowed'], set.at('spec', 'parentRef'), message);
    return false;
  }

  private reportIfMissing(place: Place, { kind, name }: Reference, object: string): void {
    const namesakes = this.written().get(name) ?? [];
    if (namesakes.some((each) => each.object === object)) return;
    const hint = namesakes.length > 0 ? ` There is ${namesakes[0].object}.` : didYouMean(name, this.written().keys());
    const message = `there is no ${kind} ${object.slice(kind.length + 1)}.${hint}`;
    this.cluster.report(GATEWAY_API_FINDINGS['missing-parent'], place, message);
  }
}

function objectOf(reference: Reference, holder: Resource): string {
  return `${reference.kind}/${namespaceOf(reference, holder)}/${reference.name}`;
}

function standIn(namespace: string, name: string): Gateway {
  const fromAnywhere = { namespaces: { from: 'All' } } as const;
  const listeners = [
    { name: 'http', protocol: 'HTTP', port: 80, allowedRoutes: fromAnywhere },
    { name: 'https', protocol: 'HTTPS', port: 443, allowedRoutes: fromAnywhere },
  ];
  const spec = { gatewayClassName: '', listeners, allowedListeners: fromAnywhere };
  return new Resource({ apiVersion: `${GROUP}/v1`, kind: GATEWAY.kind, namespace, name }, {}, { spec }, {});
}
