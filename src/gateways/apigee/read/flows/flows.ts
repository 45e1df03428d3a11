import { runSteps, Step } from '../../../../proxy/chain';
import { Filter } from '../../../../proxy/filter';
import { Reply } from '../../../../proxy/messages';
import { Probe } from '../../../../proxy/probe';
import { allOf, holds, Test } from '../conditions/test';
import { ReachIndex, Zone } from '../reach';
import { Run } from '../run';

export type Stage = 'preflow' | 'conditional' | 'postflow';

export interface FlowStep {
  readonly condition: Test;
  readonly filter: Filter;
  /** The filter alone, as the chain runs it. */
  readonly alone: readonly Step[];
  /** The policy, as `Kind/namespace/name`. */
  readonly policy: string;
}

export interface Flow {
  readonly name: string;
  readonly stage: Stage;
  readonly condition: Test;
  readonly steps: readonly FlowStep[];
}

/** What of a template can bear on one route. */
export interface Bearing {
  readonly filters: Set<Filter>;
  /** The tests that turn on more than the route, each with a zone in which it does. */
  readonly open: Map<Test, Zone>;
}

interface IndexedFlow extends Flow {
  readonly index: ReachIndex<FlowStep & { readonly position: number }>;
}

const STAGES: readonly Stage[] = ['preflow', 'conditional', 'postflow'];

/** The flows of one direction: `preflow`, then the first other flow that holds, then `postflow`. */
export class Flows {
  public readonly isEmpty: boolean;
  private readonly stages: readonly ReachIndex<IndexedFlow>[];
  /** Where each policy is listed. Only caches are looked up, and they are listed once. */
  private readonly places = new Map<string, { stage: number; flow: Flow; position: number }>();

  constructor(flows: readonly Flow[]) {
    this.isEmpty = flows.every(({ steps }) => steps.length === 0);
    this.stages = STAGES.map((name, stage) => {
      const indexed = flows.filter((flow) => flow.stage === name).map(indexSteps);
      for (const flow of indexed) {
        flow.steps.forEach(({ policy }, position) => this.places.set(policy, { stage, flow, position }));
      }
      return new ReachIndex(indexed, ({ condition }) => condition.reach);
    });
  }

  /** Returns the first fault or cached response. After a cache hit, the response flow starts past the storing step. */
  public run(run: Run): Reply | undefined {
    const resumed = run.cacheHit === undefined ? undefined : this.places.get(run.cacheHit);
    for (let stage = resumed?.stage ?? 0; stage < STAGES.length; stage++) {
      for (const flow of this.stages[stage].at(run)) {
        if (!holds(flow.condition, run)) continue;
        const reply = runFlow(flow, flow === resumed?.flow ? resumed.position + 1 : 0, run);
        if (reply) return reply;
        if (flow.stage === 'conditional') break;
      }
    }
    return undefined;
  }

  public collect(zone: Zone, { filters, open }: Bearing): void {
    for (const flows of this.stages) {
      for (const flow of flows.near([zone])) {
        const entered = flow.condition.within(zone);
        if (entered === false) continue;
        if (entered === undefined && !open.has(flow.condition)) open.set(flow.condition, zone);
        for (const { condition, filter } of flow.index.near([zone])) {
          const taken = condition.within(zone);
          if (taken === undefined && !filters.has(filter)) open.set(allOf([flow.condition, condition]), zone);
          if (taken !== false) filters.add(filter);
        }
        if (entered && flow.stage === 'conditional') break;
      }
    }
  }
}

function indexSteps(flow: Flow): IndexedFlow {
  const steps = flow.steps.map((each, position) => ({ ...each, position }));
  return { ...flow, index: new ReachIndex(steps, ({ condition }) => condition.reach) };
}

function runFlow({ name, stage, index }: IndexedFlow, from: number, run: Run): Reply | undefined {
  if (stage === 'conditional') run.exchange.trace?.note(`the ${run.direction} flow ${name} is taken`);
  for (const { condition, position, alone } of index.at(run)) {
    const reply = position >= from && holds(condition, run) ? runSteps(alone, run.exchange) : undefined;
    if (reply) return reply;
  }
  return undefined;
}

export function probesOf({ open }: Bearing): Probe[] {
  return [...open].flatMap(([test, zone]) => test.probes(zone));
}
