import { ApiObject } from 'cdk8s';
import { IExtension } from '../../../constructs/extension';
import { Owned } from '../../../constructs/intent';
import { PlannedObject } from '../../../constructs/planned-object';
import { limitPlan, limitProp } from './limits';
import { HttpOwner, isProduct } from './owners';
import { PolicyPlan } from './policy-plan';
import { metadataIn } from './site';

/** One use of a policy, with its object. */
export interface Step {
  readonly owner: Owned;
  readonly prop: string;
  readonly plan: PolicyPlan;
  readonly object: ApiObject;
  /** The one host of its route that it is for. */
  readonly host?: string;
}

export function plansOf(extensions: readonly IExtension[] = []): PolicyPlan[] {
  return extensions.flatMap((extension) =>
    '_plan' in extension && extension.vendor === 'Apigee' ? (extension._plan as PolicyPlan) : [],
  );
}

/** The steps of one gateway, route or product, in running order. */
export class Steps {
  public readonly all: Step[] = [];

  constructor(
    private readonly owner: Owned,
    private readonly apimNamespace: string,
    private readonly routingHeaders: () => readonly string[],
  ) {}

  public addPolicy(prop: string, plan: PolicyPlan): void {
    const { kind } = plan.kind;
    const earlier = this.all.filter((step) => step.plan.kind === plan.kind && step.host === undefined).length;
    this.add(earlier === 0 ? kind : `${kind}${earlier + 1}`, { prop, plan });
  }

  /** Each listed host has a counter of its own, and so an object. */
  public addLimits(owner: HttpOwner): void {
    if (isProduct(owner) || !owner.rateLimit) return;
    const plan = limitPlan(owner.rateLimit);
    for (const host of owner.hosts) {
      const id = host.startsWith('*') ? `WildcardLimit${host.slice(1)}` : `Limit-${host}`;
      this.add(id, { prop: limitProp(owner), plan, host });
    }
  }

  private add(id: string, use: Omit<Step, 'owner' | 'object'>): void {
    const { owner } = this;
    const metadata = metadataIn(this.apimNamespace, owner, id.toLowerCase());
    const object: ApiObject = new PlannedObject(owner.scope, id, use.plan.kind, metadata, () => ({
      spec: use.plan.spec({ name: object.name, routingHeaders: use.plan.runsLast ? this.routingHeaders() : [] }),
    }));
    this.all.push({ ...use, owner, object });
  }
}
