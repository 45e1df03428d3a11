import { Duration } from 'cdk8s';
import { ensureValue, milliseconds } from '../../../constructs/arguments';
import { checkProps, DURATION, required, TEXT } from '../../../constructs/shapes';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { JAVASCRIPT } from '../resources';
import { ApigeeFlowOptions, ApigeePolicy, FLOW_FIELDS } from './policy';

/** Props of `JavascriptPolicy`. */
export interface JavascriptPolicyProps extends ApigeeFlowOptions {
  /** The code, in ES5. It reads and writes the message through `context.getVariable` and `context.setVariable`. */
  readonly source: string;
  /**
   * How long it may run before the request fails with 500.
   * @default Duration.millis(200)
   */
  readonly timeLimit?: Duration;
}

/** Runs a script on the request or the response. */
export class JavascriptPolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: JavascriptPolicyProps) {
    super();
    checkProps(props, { source: required(TEXT), timeLimit: DURATION, ...FLOW_FIELDS });
    const { source } = props;
    ensureValue(source?.trim(), 'the source of a JavascriptPolicy', source, 'have some code');
    const timeLimit = milliseconds('timeLimit', props.timeLimit ?? Duration.millis(200));
    this._plan = planPolicy(JAVASCRIPT, props, () => ({ source, timeLimit }), { waitMs: timeLimit });
  }
}
