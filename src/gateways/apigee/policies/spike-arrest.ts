import { ensure } from '../../../constructs/arguments';
import { Rate, RATE } from '../../../constructs/rate';
import { checkProps, required } from '../../../constructs/shapes';
import { isSpikeArrestWindow, spikeArrestSpec } from '../emit/limits';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { SPIKE_ARREST } from '../resources';
import { ApigeePolicy, ApigeePolicyOptions, POLICY_FIELDS } from './policy';
import { FLOW_VALUE, FlowValue } from './value';

/** Props of `SpikeArrestPolicy`. */
export interface SpikeArrestPolicyProps extends ApigeePolicyOptions {
  /** How many requests pass in a second or a minute. */
  readonly rate: Rate;
  /**
   * Each value of this variable or header has a counter of its own. Requests that lack it share one.
   * @default - all requests share one counter
   */
  readonly identifier?: FlowValue;
}

/** Answers 429 to requests that come faster than a rate. For one route, `RateLimitedService` is the portable way. */
export class SpikeArrestPolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: SpikeArrestPolicyProps) {
    super();
    checkProps(props, { rate: required(RATE), identifier: FLOW_VALUE, ...POLICY_FIELDS });
    const rate = props.rate._intent;
    ensure(isSpikeArrestWindow(rate), 'the rate of a SpikeArrestPolicy must be Rate.perSecond or Rate.perMinute');
    const ref = props.identifier?._prop.ref;
    ensure(ref || !props.identifier, 'the identifier of a SpikeArrestPolicy must be a variable or a header');
    this._plan = planPolicy(SPIKE_ARREST, props, () => spikeArrestSpec(rate, ref));
  }
}
