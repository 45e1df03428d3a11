import { LimitIntent, RateIntent, RouteIntent } from '../../../constructs/intent';
import { RateLimitedService } from '../../../constructs/rate-limited-service';
import { SPIKE_ARREST } from '../resources';
import { wholeHeader } from './conditions';
import { planPolicy, PolicyPlan } from './policy-plan';

export function isSpikeArrestWindow({ windowSeconds }: RateIntent): boolean {
  return windowSeconds === 1 || windowSeconds === 60;
}

/** Without `useEffectiveCount` Apigee would space requests out, and refuse the second of a burst. */
export function spikeArrestSpec({ count, windowSeconds }: RateIntent, identifier?: string) {
  return {
    peakMessageRate: { value: `${count}${windowSeconds === 1 ? 'ps' : 'pm'}` },
    useEffectiveCount: true,
    identifier: identifier ? { ref: identifier } : undefined,
  };
}

/** The prop in which the user stated a route's limit. */
export function limitProp({ scope }: RouteIntent): string {
  return scope instanceof RateLimitedService ? 'rate' : 'rateLimit';
}

export function limitPlan(limit: LimitIntent & RateIntent): PolicyPlan {
  const identifier = limit.key.kind === 'header' ? wholeHeader(limit.key.name) : undefined;
  return planPolicy(SPIKE_ARREST, {}, () => spikeArrestSpec(limit, identifier));
}
