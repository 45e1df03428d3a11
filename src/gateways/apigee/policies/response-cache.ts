import { Duration } from 'cdk8s';
import { wholeSeconds } from '../../../constructs/arguments';
import { checkProps, DURATION, FLAG, listOf, required, TEXT } from '../../../constructs/shapes';
import { anyOf, SCHEME_VARIABLE, wholeHeader } from '../emit/conditions';
import { planPolicy, PolicyContext, PolicyPlan } from '../emit/policy-plan';
import { KEY_HEADER, RESPONSE_CACHE } from '../resources';
import { ApigeePolicy, ApigeePolicyOptions, POLICY_FIELDS } from './policy';
import { plainName } from './value';

/** Props of `ResponseCachePolicy`. */
export interface ResponseCachePolicyProps extends ApigeePolicyOptions {
  /** How long an entry lasts. A response's own `max-age` or `Expires` can shorten it. */
  readonly ttl: Duration;
  /**
   * Request headers whose values get entries of their own. Requests with `Authorization` or `Cookie` are cached only
   * if that header is listed.
   * @default - the `Accept` headers, and those that routes match on
   */
  readonly varyBy?: string[];
  /**
   * Whether callers with different keys in `x-api-key` share entries.
   * @default false
   */
  readonly sharedByKeys?: boolean;
}

const CREDENTIAL_HEADERS = ['authorization', 'cookie'];

const PERSONAL_RESPONSE = [
  'response.header.set-cookie != null',
  'response.header.cache-control.values.string ~~ "(?i).*(private|no-store|no-cache).*"',
];

/**
 * Answers GET requests from stored responses, after every other policy has passed them. It stores no error, and no
 * response that sets a cookie or is marked private. Google publishes no sample of this kind, so its shape is inferred.
 */
export class ResponseCachePolicy extends ApigeePolicy {
  /** @internal */
  public readonly _plan: PolicyPlan;

  constructor(props: ResponseCachePolicyProps) {
    super();
    checkProps(props, { ttl: required(DURATION), varyBy: listOf(TEXT), sharedByKeys: FLAG, ...POLICY_FIELDS });
    const seconds = wholeSeconds('ttl', props.ttl);
    const varyBy = (props.varyBy ?? []).map((name) => plainName('each of varyBy', name));
    const credentials = CREDENTIAL_HEADERS.filter((name) => !varyBy.includes(name));
    const uncacheable = ['request.verb != "GET"', ...credentials.map((name) => `request.header.${name} != null`)];

    const spec = ({ name, routingHeaders }: PolicyContext) => {
      const headers = [...new Set([...varyBy, ...routingHeaders])].map(wholeHeader);
      // With no product the backend may check the key, and with one a script may have removed the header.
      const caller = props.sharedByKeys ? [] : ['client_id', wholeHeader(KEY_HEADER)];
      const variables = [SCHEME_VARIABLE, 'request.header.host', ...caller, ...headers, 'request.uri'];
      return {
        cacheKey: { cacheKeyPrefix: name, fragments: variables.map((ref) => ({ ref })) },
        cacheExpiry: { timeoutInSeconds: { value: String(seconds) } },
        useAcceptHeader: true,
        useResponseCacheHeaders: true,
        skipCacheLookupCondition: anyOf(uncacheable),
        skipCachePopulationCondition: anyOf([...uncacheable, ...PERSONAL_RESPONSE]),
      };
    };
    const traits = { directions: ['REQUEST', 'RESPONSE'], runsLast: true, needsBodies: true } as const;
    this._plan = planPolicy(RESPONSE_CACHE, props, spec, traits);
  }
}
