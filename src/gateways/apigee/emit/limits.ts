import { LimitIntent, RateIntent } from '../../../constructs/intent';
import { Prop, SPIKE_ARREST } from '../resources';
import { wholeHeader } from './conditions';
import { planPolicy, PolicyPlan } from './policy-plan';

export function isSpikeArrestWindow({ windowSeconds }: RateIntent): boolean {
  return windowSeconds === 1 || windowSeconds === 60;
}

/** Without `useEffectiveCount` Apigee would space requests out, and refuse the second of a burst. */
export function spikeArrestSpec({ count, windowSeconds }: RateIntent, identifier?: Prop) {
  return {
    peakMessageRate: { value: `${count}${windowSeconds === 1 ? 'ps' : 'pm'}` },
    useEffectiveCount: true,
    identifier,
  };
}

export function limitPlan(limit: LimitIntent & RateIntent): PolicyPlan {
  const identifier = limit.key.kind === 'header' ? { ref: wholeHeader(limit.key.name) } : undefined;
  return planPolicy(SPIKE_ARREST, {}, () => spikeArrestSpec(limit, identifier));
}
