import { defineKind } from '../../../manifests/kind';
import { Resource } from '../../../manifests/resource';
import {
  Infer,
  integer,
  list,
  object,
  oneOf,
  required,
  Schema,
  string,
  withDefault,
  withRule,
} from '../../../manifests/schema';
import {
  backendFields,
  domainName,
  FIRST_API_VERSION,
  GROUP,
  hostname,
  parentRefs,
  weight,
  withDistinctNames,
  withServicePort,
} from './common';
import { duration, millisecondsOf } from './duration';
import { httpFilters, METHODS, RouteFilter, token } from './filters';

export const ROUTE_LIMITS = { hostnames: 16, rules: 16, matchesPerRule: 64, matches: 128 };

const PATH_CHARACTERS = /^(?:[-A-Za-z0-9/._~!$&'()*+,;=:@]|%[0-9a-fA-F]{2})+$/;

/** Whether an `Exact` or `PathPrefix` match may have this value. */
export function isPlainPath(path: string): boolean {
  return path.startsWith('/') && PATH_CHARACTERS.test(path) && !/\/\/|%2f|\/\.\.?(\/|$)/i.test(path);
}

export const hostnames = list(hostname('A host; `*.` at its start stands for one label or more.'), {
  description: "The hosts to serve. Without any, all of the listener's.",
  maxItems: ROUTE_LIMITS.hostnames,
});

export const ruleName = domainName('A name for the rule, unique in the route.');

export const matchType = withDefault(
  oneOf(['Exact', 'RegularExpression'], { title: 'ValueMatchType', description: 'How the value is compared.' }),
  'Exact',
);

function valueMatches(title: string, subject: string, maxLength: number) {
  const fields = {
    type: matchType,
    name: required(token(`The name of the ${subject}.`)),
    value: required(string({ description: 'The value that it must have.', minLength: 1, maxLength })),
  };
  const match = object(fields, { title, description: `A condition on one ${subject}.` });
  return withDistinctNames(
    list(match, { description: `Conditions on ${subject}s, which must all hold.`, maxItems: 16 }),
  );
}

export const headerMatches = valueMatches('HeaderMatch', 'header', 4096);

const pathType = oneOf(['Exact', 'PathPrefix', 'RegularExpression'], {
  title: 'PathMatchType',
  description: 'How the path is compared. A prefix is whole segments.',
});

const pathMatch = withRule(
  object(
    {
      type: withDefault(pathType, 'PathPrefix'),
      value: withDefault(string({ description: 'The path, without a query.', maxLength: 1024 }), '/'),
    },
    { title: 'HttpPathMatch', description: 'A condition on the path.' },
  ),
  'an Exact or PathPrefix value starts with /, has only the characters of a URL path, and no //, %2F, . or .. segment',
  ({ type, value }) => type === 'RegularExpression' || isPlainPath(value),
);

const ANY_PATH = { type: 'PathPrefix', value: '/' } as const;

const match = object(
  {
    path: withDefault(pathMatch, ANY_PATH),
    method: oneOf(METHODS, { title: 'HttpMethod', description: 'The method that the request must have.' }),
    headers: headerMatches,
    queryParams: valueMatches('QueryParamMatch', 'query parameter', 1024),
  },
  { title: 'HttpMatch', description: 'Conditions that must all hold.' },
);

const timeouts = withRule(
  object(
    {
      request: duration('For the whole request, retries included, such as `1m30s`. `0s` means no limit.'),
      backendRequest: duration('For one attempt. `0s` means no limit.'),
    },
    { title: 'HttpTimeouts', description: 'How long to wait before answering 504.' },
  ),
  'backendRequest cannot be longer than request',
  ({ request = '0s', backendRequest = '0s' }) =>
    millisecondsOf(backendRequest) <= (millisecondsOf(request) || Infinity),
);

const retry = object(
  {
    codes: list(integer({ minimum: 400, maximum: 599 }), 'The statuses that are retried.'),
    attempts: integer('How many attempts may follow the first.'),
    backoff: duration('The least wait between attempts.'),
  },
  { title: 'HttpRetry', description: 'When to try again. Only the experimental CRDs have this field.' },
);

const lifetimeType = oneOf(['Permanent', 'Session'], {
  title: 'CookieLifetime',
  description: 'Whether the cookie outlives the browser session.',
});

export const sessionPersistence = object(
  {
    type: withDefault(
      oneOf(['Cookie', 'Header'], { title: 'SessionCarrier', description: 'What carries the session.' }),
      'Cookie',
    ),
    sessionName: string({ description: 'The name of the cookie or the header.', maxLength: 128 }),
    absoluteTimeout: duration('How long a session lasts.'),
    idleTimeout: duration('How long a session lasts without a request.'),
    cookieConfig: object(
      { lifetimeType: withDefault(lifetimeType, 'Session') },
      { title: 'SessionCookie', description: "The cookie's settings." },
    ),
  },
  {
    title: 'SessionPersistence',
    description: 'Keeps a client on one pod. Only the experimental CRDs have this field.',
  },
);

const backend = withServicePort(
  object({ ...backendFields, weight, filters: httpFilters }, { title: 'HttpBackend', description: 'A backend.' }),
);

const anyRule = object(
  {
    name: ruleName,
    matches: withDefault(
      list(match, {
        description: 'The rule takes a request that fits any of these.',
        maxItems: ROUTE_LIMITS.matchesPerRule,
      }),
      [{ path: ANY_PATH }],
    ),
    filters: httpFilters,
    backendRefs: list(backend, { description: 'Where requests go, by weight.', maxItems: 16 }),
    timeouts,
    retry,
    sessionPersistence,
  },
  { title: 'HttpRule', description: 'Which requests to take, and what to do with them.' },
);

const redirectOrBackends = withRule(
  anyRule,
  'cannot have both a RequestRedirect filter and backendRefs',
  ({ filters, backendRefs }) => !backendRefs?.length || !filters?.some((filter) => filter.requestRedirect),
);

const rule = withRule(
  redirectOrBackends,
  'ReplacePrefixMatch needs exactly one match, of type PathPrefix',
  ({ matches, filters, backendRefs = [] }) => {
    // The CRD asks this only where exactly one backend has such a filter.
    const replaces = (field: 'urlRewrite' | 'requestRedirect') => {
      const isIn = (list?: readonly RouteFilter[]) =>
        list?.some((each) => each[field]?.path?.type === 'ReplacePrefixMatch');
      return isIn(filters) || backendRefs.filter((each) => isIn(each.filters)).length === 1;
    };
    const isOnePrefix = matches.length === 1 && matches[0].path.type === 'PathPrefix';
    return isOnePrefix || !(replaces('urlRewrite') || replaces('requestRedirect'));
  },
);

export function withMatchLimit<T extends { readonly matches?: readonly unknown[] }>(rules: Schema<readonly T[]>) {
  return withRule(
    rules,
    `must have at most ${ROUTE_LIMITS.matches} matches in all`,
    (each) => each.reduce((total, { matches }) => total + (matches?.length ?? 0), 0) <= ROUTE_LIMITS.matches,
  );
}

const rules = withDefault(
  withMatchLimit(list(rule, { description: 'The rules.', minItems: 1, maxItems: ROUTE_LIMITS.rules })),
  [{ matches: [{ path: ANY_PATH }] }],
);

export const HTTP_ROUTE = defineKind({
  group: GROUP,
  kind: 'HTTPRoute',
  versions: ['v1', 'v1beta1'],
  removed: [`${GROUP}/v1alpha2`, FIRST_API_VERSION],
  description: "Leads HTTP requests from a Gateway's listeners to backends.",
  body: object({ spec: required(object({ parentRefs, hostnames, rules }, 'What to attach to, and what to serve.')) }),
});

export type HttpRoute = Resource<Infer<typeof HTTP_ROUTE.body>>;
export type HttpRule = Infer<typeof rule>;
export type HttpMatch = Infer<typeof match>;
export type ValueMatch = Infer<typeof headerMatches>[number];
