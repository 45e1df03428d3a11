import { IExtension } from '../../../constructs/extension';
import { DATA, Fields, memberOf, TEXT } from '../../../constructs/shapes';
import { PolicyPlan } from '../emit/policy-plan';

/** The kinds of policy that a template can hold. */
export enum ApigeePolicyKind {
  /** `AssignMessagePolicy`. */
  ASSIGN_MESSAGE = 'AssignMessage',
  /** `JavascriptPolicy`. */
  JAVASCRIPT = 'Javascript',
  /** `KvmPolicy`. */
  KVM = 'KVM',
  /** `OasValidationPolicy`. */
  OAS_VALIDATION = 'OASValidation',
  /** `ResponseCachePolicy`. */
  RESPONSE_CACHE = 'ResponseCache',
  /** `ServiceCalloutPolicy`. */
  SERVICE_CALLOUT = 'ServiceCallout',
  /** `SpikeArrestPolicy`, and the rate limit of a route. */
  SPIKE_ARREST = 'SpikeArrest',
}

/** The message that a policy works on. */
export enum ApigeeFlow {
  /** The request, before the backend gets it. */
  REQUEST = 'REQUEST',
  /** The response, before the client gets it. */
  RESPONSE = 'RESPONSE',
}

/** What every Apigee policy takes. */
export interface ApigeePolicyOptions {
  /**
   * When it runs, in Apigee's condition language, such as `request.verb = "POST"`.
   * @default - for every request of the gateway or the route that it is added to
   */
  readonly condition?: string;
  /**
   * Fields, in the operator's spelling, that replace those of the emitted `spec`. The operator's CRDs are not public,
   * so a cluster may want a spelling that this library does not know.
   * @default - none
   */
  readonly specOverrides?: { [field: string]: unknown };
}

/** What a policy takes that can work on either message. */
export interface ApigeeFlowOptions extends ApigeePolicyOptions {
  /**
   * The message that it works on.
   * @default ApigeeFlow.REQUEST
   */
  readonly flow?: ApigeeFlow;
}

export const POLICY_FIELDS: Fields<ApigeePolicyOptions> = { condition: TEXT, specOverrides: DATA };
export const FLOW_FIELDS: Fields<ApigeeFlowOptions> = { ...POLICY_FIELDS, flow: memberOf('ApigeeFlow', ApigeeFlow) };

/**
 * One of Apigee's policies. Give it to `ApigeeGateway.addPolicy`, or under `extensions` to a route or a product.
 * Each use becomes an object of its own.
 */
export abstract class ApigeePolicy implements IExtension {
  /** `Apigee`. */
  public readonly vendor: string = 'Apigee';

  /** @internal */
  public abstract readonly _plan: PolicyPlan;
}
