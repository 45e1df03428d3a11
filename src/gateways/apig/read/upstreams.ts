import { entryOf } from '../../../proxy/collections';
import { Filter } from '../../../proxy/filter';
import { Upstream } from '../../../proxy/upstream';
import { Annotations } from './annotations';
import { Balancing, balancingOf, serviceSettings } from './balancing';
import { textReply } from './replies';
import { Calling } from './retries';
import { Scope } from './scopes';
import { Target } from './targets';

const NO_CLUSTER = { status: 503 };
const NO_ENDPOINT = textReply(503, 'no healthy upstream');

/** The pools of one instance. Every route to a Service and port shares its settings and its balancer. */
export class Upstreams {
  private readonly scope = new Scope(serviceSettings);
  private readonly upstreams = new Map<Calling, Map<string, Upstream>>();
  private readonly balancings = new Map<string, Balancing>();

  /** Must be called oldest first, for every backend, before any upstream is made. */
  public offer({ name }: Target, annotations: Annotations): void {
    this.scope.offer(name, annotations);
  }

  public of(target: Target, calling: Calling): Upstream {
    const byPool = entryOf(this.upstreams, calling, () => new Map());
    return entryOf(byPool, `${poolOf(target)} ${target.endpoints?.map(({ pod }) => pod)}`, () =>
      this.compile(target, calling),
    );
  }

  private compile(target: Target, { policy, settings }: Calling): Upstream {
    const connection = this.scope.supplierOf(target.name)?.once(serviceSettings);
    return {
      name: target.name,
      endpoints: target.endpoints ?? [],
      unavailable: target.endpoints ? NO_ENDPOINT : NO_CLUSTER,
      balancer: this.balancingFor(target).balancer,
      policy,
      settings: { ...settings, ...connection, ...(target.subset && { subset: target.subset }) },
    };
  }

  public affinityOf(target: Target): Filter | undefined {
    return this.balancingFor(target).filter;
  }

  private balancingFor(target: Target): Balancing {
    return entryOf(this.balancings, poolOf(target), () => balancingOf(this.scope.supplierOf(target.name)));
  }
}

function poolOf({ name, subset }: Target): string {
  return subset === undefined ? name : `${name} ${subset}`;
}
