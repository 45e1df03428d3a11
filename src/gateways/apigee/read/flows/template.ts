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
import { Reading } from '../reading';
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

  private readonly policies = new Map<Resource, { policy: Policy; reading: Reading }>();
  /** What was read, and where in the template it runs. */
  private readonly uses: { reading: Reading; direction: Direction; place: Place }[] = [];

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
    return this.uses.some(({ reading }) => reading.blocksDeployment);
  }

  /** Reports the flows and policies that need a part of a message which Apigee is not shown. */
  public checkEvents(events: ReadonlySet<ExtensionEvent>, extension: Place): void {
    const lacks = (event: ExtensionEvent) => `${extension.object} does not send Apigee ${event}`;
    for (const { direction, place, steps } of this.outline.flows) {
      if (events.has(headersEvent(direction)) || steps.length === 0) continue;
      this.cluster.report(APIGEE_FINDINGS['apigee-flow-never-runs'], place, lacks(headersEvent(direction)));
    }
    for (const { reading, direction, place } of this.uses) {
      for (const event of [...reading.bodies].map((owner) => bodyEvent(directionOf(owner, direction)))) {
        if (events.has(event)) continue;
        reading.report('apigee-body-not-sent', place, lacks(event));
        reading.notModelled(place, 'a body that Apigee is not shown');
      }
    }
  }

  private flow(flow: FlowOutline): Flow {
    const condition = this.reading(flow.direction, flow.place).condition(flow.condition, flow.place.at('condition'));
    return { name: flow.name, stage: flow.stage, condition, steps: flow.steps.map((step) => this.step(step, flow)) };
  }

  private step({ place, kind, condition, policy: resource, doubt }: StepOutline, flow: FlowOutline): FlowStep {
    const { direction, stage } = flow;
    const reading = this.reading(direction, place);
    const known = resource && this.policy(resource, direction);
    const policy: Policy = doubt ? { role: 'not-modelled', run: reading.notModelled(place, doubt) } : known!;
    known?.placed?.(direction, Boolean(condition || flow.condition));
    if (policy.waitMs) this.waits.push({ place: resource!.at('spec'), ms: policy.waitMs });

    const { role, limit, probes } = policy;
    const settings = { direction, stage, when: [flow.condition, condition], policy: resource?.body };
    const phase = direction === 'request' ? 'access' : 'respond';
    const run = (exchange: Exchange) => policy.run(Run.of(exchange));
    const filter: Filter = { name: kind, role, origin: resource ?? place, settings, limit, probes, [phase]: run };
    this.order.set(filter, this.order.size);
    return {
      condition: reading.condition(condition, place.at('condition')),
      filter,
      alone: stepsOf([filter], phase),
      policy: resource?.object ?? '',
    };
  }

  private policy(resource: Resource, direction: Direction): Policy {
    const { policy, reading } = entryOf(this.policies, resource, () => {
      const own = new Reading(this.cluster);
      return { policy: readPolicy(resource, own, this.deployment), reading: own };
    });
    this.uses.push({ reading, direction, place: resource.at() });
    return policy;
  }

  private reading(direction: Direction, place: Place): Reading {
    const reading = new Reading(this.cluster);
    this.uses.push({ reading, direction, place });
    return reading;
  }

  private checkCaches(): void {
    const caches = this.uses.filter(({ place }) => place.resource.kind === 'ResponseCache');
    for (const [reading, uses] of groupBy(caches, (use) => use.reading)) {
      const directions = new Set(uses.map(({ direction }) => direction));
      const [{ place, direction }] = uses;
      if (directions.size < uses.length)
        reading.refuse('apigee-invalid-policy', place, 'it is listed twice in one direction');
      else if (directions.size === 1)
        reading.report('apigee-cache-one-sided', place, `only a ${direction} flow lists it`);
    }
  }
}
