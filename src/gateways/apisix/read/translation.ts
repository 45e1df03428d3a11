import { Cluster } from '../../../manifests/cluster';
import { Place, Resource } from '../../../manifests/resource';
import {
  CertificateConfig, ConsumerConfig, PluginEntry, RouteConfig, StreamRouteConfig,
} from './data-plane/config';
import { Code, report } from './report';

/** What the controller makes of one object, and how far the object's faults reach. */
export class Translation {
  public readonly routes: RouteConfig[] = [];
  public readonly streamRoutes: StreamRouteConfig[] = [];
  public readonly consumers: ConsumerConfig[] = [];
  public readonly certificates: CertificateConfig[] = [];
  public readonly globalPlugins: PluginEntry[] = [];
  /** The later backends of a split, whose ids do not say which rule they belong to. */
  public readonly splitUpstreams: { readonly id: string; readonly place: Place }[] = [];

  public isDropped = false;
  /** A fault for which the whole gateway's sync is refused. */
  public syncBlocker: Place | undefined;
  /** A fault for which APISIX refuses one resource. In standalone mode it blocks the sync too. */
  public refusal: Place | undefined;

  constructor(
    public readonly cluster: Cluster,
    public readonly resource: Resource,
  ) {}

  /** The name in APISIX of one part of the object. */
  public generatedName(part: string | number): string {
    return `${this.resource.namespace}_${this.resource.name}_${part}`;
  }

  public report(code: Code, place: Place, message: string): void {
    report(this.cluster, code, place, message);
  }

  /** For a fault that keeps the controller from serving any part of the object. */
  public drop(code: Code, place: Place, message: string): undefined {
    this.isDropped = true;
    this.report(code, place, message);
    return undefined;
  }

  public blockSync(place: Place, message: string): void {
    this.syncBlocker ??= place;
    this.report('sync-refused', place, message);
  }

  public refuse(place: Place, message: string): false {
    this.refusal ??= place;
    this.report('resource-refused', place, message);
    return false;
  }

  /** A Secret without which the object is not served. */
  public requiredSecret(namespace: string, name: string, place: Place) {
    const message = `there is no Secret ${namespace}/${name}, so none of ${this.resource.object} is served`;
    return this.cluster.secret(namespace, name) ?? this.drop('missing-secret', place, message);
  }
}
