import { Construct } from 'constructs';
import { withoutTrailingSlash } from '../proxy/url';
import { distinct, ensure, urlPath, wholeNumber } from './arguments';
import { Authentication, credentialHeaders } from './authentication';
import { Backend } from './backend';
import { Demands } from './cors';
import { MatchIntent, RouteIntent } from './intent';
import { CONCURRENCY_LIMIT, ConcurrencyLimit, limitIntent, RATE_LIMIT_FIELDS, RateLimit } from './limit';
import { Match, MATCHES, subjectOf } from './match';
import { ownedBy } from './owned';
import { PATH_MATCH, PathMatch } from './path-match';
import { hostsOf, HTTP_FIELDS, HttpProps, policyIntent } from './policies';
import { Fields, instanceOf, struct, TEXT } from './shapes';

/** What `Route`, `CanaryRoute` and `RateLimitedService` have in common. */
export interface RouteBaseProps extends HttpProps {
  /**
   * The paths that it takes.
   * @default PathMatch.prefix('/')
   */
  readonly path?: PathMatch;
  /**
   * Conditions that must all hold. On one path, a method comes first, then more headers, then more query parameters.
   * @default - none
   */
  readonly matches?: Match[];
  /**
   * What the backend gets in place of the matched prefix. With `/`, `/api/cart` becomes `/cart`.
   * @default - the path is kept
   */
  readonly replacePrefix?: string;
  /**
   * What the backend gets in place of the whole path. The query is kept.
   * @default - the path is kept
   */
  readonly replacePath?: string;
  /**
   * Who may use it.
   * @default - anyone
   */
  readonly authentication?: Authentication;
  /**
   * A limit on requests in flight.
   * @default - none
   */
  readonly concurrencyLimit?: ConcurrencyLimit;
}

/** What `Route` and `CanaryRoute` have in common. */
export interface RouteOptions extends RouteBaseProps {
  /**
   * A limit on requests over time. Requests that a more specific route takes are not counted.
   * @default - none
   */
  readonly rateLimit?: RateLimit;
}

export const ROUTE_BASE_FIELDS: Fields<RouteBaseProps> = {
  ...HTTP_FIELDS,
  path: PATH_MATCH,
  matches: MATCHES,
  replacePrefix: TEXT,
  replacePath: TEXT,
  authentication: instanceOf(Authentication, 'an Authentication, such as Authentication.basic(secret)'),
  concurrencyLimit: CONCURRENCY_LIMIT,
};
export const ROUTE_OPTION_FIELDS: Fields<RouteOptions> = {
  ...ROUTE_BASE_FIELDS,
  rateLimit: struct<RateLimit>(RATE_LIMIT_FIELDS),
};

/** All of a route's intent but where its requests go. Its objects are put beside `mainBackend`. */
export function routeIntent(
  scope: Construct,
  props: RouteOptions,
  mainBackend?: Backend,
): Omit<RouteIntent, 'backends'> {
  const { replacePrefix, replacePath, authentication, rateLimit, concurrencyLimit } = props;
  const owned = ownedBy(scope, props.metadata, mainBackend?._namespace);
  const path = (props.path ?? PathMatch.prefix('/'))._intent;
  const matches = (props.matches ?? []).map((match) => match._intent);
  distinct('matches', matches.map(subjectOf));
  ensure(replacePrefix === undefined || replacePath === undefined, 'give replacePrefix or replacePath, not both');
  ensure(replacePrefix === undefined || path.kind === 'prefix', 'replacePrefix needs a prefix: use replacePath');
  for (const limit of [rateLimit, concurrencyLimit]) {
    ensure(authentication || limit?.key?._intent.kind !== 'consumer', 'a limit for each consumer needs authentication');
  }

  return {
    ...owned,
    ...policyIntent(props, owned.namespace, demandsOf(matches, authentication)),
    hosts: hostsOf(props),
    path,
    matches,
    replacePrefix: replacePrefix === undefined ? undefined : prefixReplacement(replacePrefix),
    replacePath: replacePath === undefined ? undefined : urlPath('replacePath', replacePath),
    authentication: authentication?._intent,
    rateLimit: rateLimit && { ...limitIntent(rateLimit), ...rateLimit.rate._intent },
    concurrencyLimit: concurrencyLimit && {
      ...limitIntent(concurrencyLimit),
      count: wholeNumber('concurrencyLimit.requests', concurrencyLimit.requests, 1),
    },
  };
}

function demandsOf(matches: readonly MatchIntent[], authentication?: Authentication): Demands {
  return {
    methods: matches.find((match) => match.on === 'method')?.methods,
    headers: [
      ...(authentication ? credentialHeaders(authentication._intent) : []),
      ...matches.flatMap((match) => (match.on === 'header' ? match.name : [])),
    ],
  };
}

function prefixReplacement(text: string): string {
  return withoutTrailingSlash(urlPath('replacePrefix', text || '/')) || '/';
}
