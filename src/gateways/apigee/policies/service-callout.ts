import { Duration } from 'cdk8s';
import {
  ensureValue,
  headerValue,
  methodName,
  milliseconds,
  notEmpty,
  token,
  valueToShow,
} from '../../../constructs/arguments';
import { checkProps, DURATION, listOf, mapOf, required, TEXT } from '../../../constructs/shapes';
import { planPolicy, PolicyPlan } from '../emit/policy-plan';
import { NameValue, OWN_MESSAGES, SERVICE_CALLOUT } from '../resources';
import { ApigeeFlowOptions, ApigeePolicy, FLOW_FIELDS } from './policy';
import { FLOW_VALUE, FlowValue, variableName } from './value';

/** Props of `ServiceCalloutPolicy`. */
export interface ServiceCalloutPolicyProps extends ApigeeFlowOptions {
  /** The address to call. Apigee makes the call, so it must be one that Apigee can reach. */
  readonly url: string;
  /**
   * The method.
   * @default 'GET'
   */
  readonly method?: string;
  /**
   * The headers to send. None of the client's is sent unless it is listed.
   * @default - none
   */
  readonly headers?: { [name: string]: FlowValue };
  /**
   * The query parameters to send.
   * @default - none
   */
  readonly query?: { [name: string]: FlowValue };
  /**
   * The flow variable that gets the answer: later policies read `NAME.status.code`, `NAME.header.X` and `NAME.content`.
   * @default 'calloutResponse'
   */
  readonly responseVariable?: string;
  /**
   * The statuses that let the message go on, such as `2xx` or `404`. Any other fails it with 500.
   * @default ['2xx']
   */
  readonly successCodes?: string[];
  /**
   * How long to wait for the answer before the message fails with 500.
   * @default Duration.seconds(1)
   */
  readonly timeout?: Duration;
}

/** Calls another service, and lets the message go on only if that succeeds. */
export class ServiceCalloutPolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: ServiceCalloutPolicyProps) {
    super();
    checkProps(props, {
      url: required(TEXT),
      method: TEXT,
      headers: mapOf(FLOW_VALUE),
      query: mapOf(FLOW_VALUE),
      responseVariable: TEXT,
      successCodes: listOf(TEXT),
      timeout: DURATION,
      ...FLOW_FIELDS,
    });
    const { url, successCodes = ['2xx'], responseVariable = 'calloutResponse' } = props;
    const isFree = !OWN_MESSAGES.includes(responseVariable);
    ensureValue(isFree, 'responseVariable', responseVariable, "not name the flow's own message");
    const isUrl = /^https?:\/\/[!-z|~]+$/.test(url) && URL.canParse(url);
    ensureValue(isUrl, 'url', url, 'be an http or https URL with no space or brace');
    for (const code of notEmpty('successCodes', successCodes)) {
      ensureValue(/^[1-5](\d\d|xx)$/.test(code), 'each of successCodes', code, 'be like 404 or 2xx');
    }
    const headers = templates(props.headers);
    headers.forEach(({ name, value }) => headerValue(token('each name in headers', name), value!, name));
    const queryParams = templates(props.query);
    const additions = [
      ...(headers.length > 0 ? [{ headers }] : []),
      ...(queryParams.length > 0 ? [{ queryParams }] : []),
    ];
    const timeout = milliseconds('timeout', props.timeout ?? Duration.seconds(1));

    const spec = {
      httpTargetConnection: { URL: url, properties: [{ name: 'success.codes', value: successCodes.join(',') }] },
      request: {
        ignoreUnresolvedVariables: true,
        setActions: [{ verb: methodName('method', props.method ?? 'GET') }],
        addActions: additions.length > 0 ? additions : undefined,
      },
      response: variableName('responseVariable', responseVariable),
      timeout,
    };
    this._plan = planPolicy(SERVICE_CALLOUT, props, () => spec, { waitMs: timeout });
  }
}

/** Apigee reads `{name}` in these values as a variable, and has no way to escape it. */
function templates(values: Readonly<Record<string, FlowValue>> = {}): NameValue[] {
  return Object.entries(values).map(([name, flowValue]) => {
    const { ref, value } = flowValue._prop;
    if (ref)
      ensureValue(
        value === undefined,
        `the fallback for ${name}`,
        valueToShow(name, value!),
        'be left out in a callout',
      );
    ensureValue(
      !/[{}]/.test(value ?? ''),
      `the value of ${name}`,
      valueToShow(name, value!),
      'have no brace: use FlowValue.variable',
    );
    return { name, value: ref ? `{${ref}}` : value };
  });
}
