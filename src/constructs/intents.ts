import { isDeepStrictEqual } from 'node:util';
import { IConstruct } from 'constructs';
import { HostIndex } from '../proxy/host-index';
import { backendKey } from './backend';
import {
  BackendIntent,
  BackendSettings,
  ConsumerIntent,
  HostIntent,
  ProductIntent,
  RouteIntent,
  StreamRouteIntent,
} from './intent';
import { untilChanged } from './revision';

export interface BackendUse {
  readonly scope: IConstruct;
  readonly backend: BackendIntent;
}

/** All that has been asked of one gateway, from any chart. The order of these lists must never show in the output. */
export class Intents {
  public readonly routes: RouteIntent[] = [];
  public readonly streamRoutes: StreamRouteIntent[] = [];
  public readonly hosts: HostIntent[] = [];
  public readonly products: ProductIntent[] = [];
  public readonly consumers: ConsumerIntent[] = [];

  private readonly hostIndex: () => HostIndex<HostIntent>;
  private readonly statements: () => Map<string, BackendUse>;

  constructor(public readonly gateway: IConstruct) {
    this.hostIndex = this.planned(() => new HostIndex(this.hosts.map((host) => [host.host, host])));
    this.statements = this.planned(() => {
      const stating = this.backendUses().filter(({ backend }) => backend.stated);
      return new Map(stating.map((use) => [backendKey(use.backend), use]));
    });
  }

  /** Works something out from all intent, once, and again only if intent is added. */
  public planned<T>(make: () => T): () => T {
    return untilChanged(this.gateway, make);
  }

  /** What was stated for a route's host: for that very name, or else for the nearest wildcard that covers it. */
  public hostOf(host: string): HostIntent | undefined {
    return this.hostIndex().covering(host)[0];
  }

  /** What was stated for this Service and port, on any of its `Backend`s. */
  public settingsOf(backend: BackendIntent): BackendSettings {
    return this.statements().get(backendKey(backend))?.backend.stated ?? {};
  }

  public backendUses(): BackendUse[] {
    const owners = [...this.routes, ...this.streamRoutes, ...this.products];
    return owners.flatMap((owner) => backendsOf(owner).map((backend) => ({ scope: owner.scope, backend })));
  }

  /** Errors for backends whose settings are stated twice, in different ways. */
  public *contradictions(): Iterable<string> {
    for (const { scope, backend } of this.backendUses()) {
      const other = backend.stated && this.statements().get(backendKey(backend));
      if (other && !isDeepStrictEqual(backend.stated, other.backend.stated)) {
        yield (
          `${scope.node.path} and ${other.scope.node.path} state different options for the backend ` +
          `${backendKey(backend)}. State them once: they hold for every route that leads there.`
        );
      }
    }
  }
}

/** Every backend that gets requests or copies of them. */
export function backendsOf(owner: RouteIntent | StreamRouteIntent | ProductIntent): BackendIntent[] {
  const backends = 'backends' in owner ? owner.backends.map(({ backend }) => backend) : [owner.backend];
  if ('canary' in owner && owner.canary) backends.push(owner.canary.backend);
  if ('mirror' in owner && owner.mirror) backends.push(owner.mirror.backend);
  return backends;
}
