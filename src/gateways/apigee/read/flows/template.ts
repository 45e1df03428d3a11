import { Cluster } from '../../../../manifests/cluster';
import { Place, Resource } from '../../../../manifests/resource';
import { stepsOf } from '../../../../proxy/chain';
import { entryOf, groupBy } from '../../../../proxy/collections';
import { Exchange } from '../../../../proxy/exchange';
import { Filter } from '../../../../proxy/filter';
import { ExtensionEvent } from '../../resources';
import { APIGEE_FINDINGS } from '../findings';
import { readPolicy } from '../policies';
import { Deployment, Policy } from '../policies/policy';
import { bodyEvent, Direction, headersEvent, Run } from '../run';
import { Site } from '../site';
import { directionOf } from '../variables';
import { Flow, Flows, FlowStep } from './flows';
import { FlowOutline, Outline, StepOutline } from './outline';

/** A template, compiled for one Apigee proxy. */
export class Template {
  public readonly request: Flows;
  public readonly response: Flows;
  /** Each step's filter, and its place in the running order. */
  public readonly order = new Map<Filter, number>();
  /** The steps that keep a flow waiting, and for how long at most. */
  public readonly waits: { readonly place: Place; readonly ms: number }[] = [];

  private readonly policies = new Map<Resource, { policy: Policy; site: Site }>();
  /** What was read, and where in the template it runs. */
  private readonly uses: { site: Site; direction: Direction; place: Place }[] = [];

  constructor(
    private readonly outline: Outline,
    private readonly cluster: Cluster,
    private readonly deployment: Deployment,
  ) {
    const flowsOf = (direction: Direction) => {
      const own = groupBy(
        outline.flows.filter((flow) => flow.direction === direction),
        ({ stage }) => stage,
      );
      const inOrder = (['preflow', 'conditional', 'postflow'] as const).flatMap((stage) => own.get(stage) ?? []);
      return new Flows(inOrder.map((flow) => this.flow(flow)));
    };
    this.request = flowsOf('request');
    this.response = flowsOf('response');
    this.checkCaches();
  }

  /** Whether it has a mistake for which Apigee refuses the proxy. */
  public get isRefused(): boolean {
    return this.uses.some(({ site }) => site.blocksDeployment);
  }

  /** Reports the flows and policies that need a part of a message which Apigee is not shown. */
  public checkEvents(events: ReadonlySet<ExtensionEvent>, extension: Place): void {
    const lacks = (event: ExtensionEvent) => `${extension.object} does not send Apigee ${event}`;
    for (const { direction, place, steps } of this.outline.flows) {
      if (events.has(headersEvent(direction)) || steps.length === 0) continue;
      this.cluster.report(APIGEE_FINDINGS['apigee-flow-never-runs'], place, lacks(headersEvent(direction)));
    }
    for (const { site, direction, place } of this.uses) {
      for (const event of [...site.bodies].map((owner) => bodyEvent(directionOf(owner, direction)))) {
        if (events.has(event)) continue;
        site.report('apigee-body-not-sent', place, lacks(event));
        site.notModelled(place, 'a body that Apigee is not shown');
      }
    }
  }

  private flow(flow: FlowOutline): Flow {
    const condition = this.site(flow.direction, flow.place).condition(flow.condition, flow.place.at('condition'));
    return { name: flow.name, stage: flow.stage, condition, steps: flow.steps.map((step) => this.step(step, flow)) };
  }

  private step({ place, kind, condition, policy: resource, doubt }: StepOutline, flow: FlowOutline): FlowStep {
    const { direction, stage } = flow;
    const site = this.site(direction, place);
    const known = resource && this.policy(resource, direction);
    const policy: Policy = doubt ? { role: 'not-modelled', run: site.notModelled(place, doubt) } : known!;
    known?.placed?.(direction, Boolean(condition || flow.condition));
    if (policy.waitMs) this.waits.push({ place: resource!.at('spec'), ms: policy.waitMs });

    const { role, limit, probes } = policy;
    const settings = { direction, stage, when: [flow.condition, condition], policy: resource?.body };
    const phase = direction === 'request' ? 'access' : 'respond';
    const run = (exchange: Exchange) => policy.run(Run.of(exchange));
    const filter: Filter = { name: kind, role, origin: resource ?? place, settings, limit, probes, [phase]: run };
    this.order.set(filter, this.order.size);
    return {
      condition: site.condition(condition, place.at('condition')),
      filter,
      alone: stepsOf([filter], phase),
      policy: resource?.object ?? '',
    };
  }

  private policy(resource: Resource, direction: Direction): Policy {
    const { policy, site } = entryOf(this.policies, resource, () => {
      const own = new Site(this.cluster);
      return { policy: readPolicy(resource, own, this.deployment), site: own };
    });
    this.uses.push({ site, direction, place: resource.at() });
    return policy;
  }

  private site(direction: Direction, place: Place): Site {
    const site = new Site(this.cluster);
    this.uses.push({ site, direction, place });
    return site;
  }

  private checkCaches(): void {
    const caches = this.uses.filter(({ place }) => place.resource.kind === 'ResponseCache');
    for (const [site, uses] of groupBy(caches, (use) => use.site)) {
      const directions = new Set(uses.map(({ direction }) => direction));
      const [{ place, direction }] = uses;
      if (directions.size < uses.length)
        site.refuse('apigee-invalid-policy', place, 'it is listed twice in one direction');
      else if (directions.size === 1) site.report('apigee-cache-one-sided', place, `only a ${direction} flow lists it`);
    }
  }
}
