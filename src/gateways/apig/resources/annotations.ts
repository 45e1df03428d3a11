import { TLS_VERSIONS } from '../../../proxy/certificates';

export const NGINX_PREFIX = 'nginx.ingress.kubernetes.io';
export const EXTENSION_PREFIX = 'higress.ingress.kubernetes.io';
export const OPEN_SOURCE_PREFIX = 'higress.io';
export const MSE_PREFIX = 'mse.ingress.kubernetes.io';

/** The prefixes that the gateway reads, in order of precedence. */
export const PREFIXES = [NGINX_PREFIX, EXTENSION_PREFIX, OPEN_SOURCE_PREFIX, MSE_PREFIX];

export interface Annotation {
  /** The feature that it belongs to. */
  readonly group: string;
  /** What it reaches: the paths of its Ingress, every route of its hosts, or every route to its Services. */
  readonly scope: 'ingress' | 'domain' | 'service';
  /** A `list` has commas between its items, and `lines` has an item to a line. */
  readonly type: 'bool' | 'int' | 'text' | 'list' | 'lines';
  /** The prefix to write it with. */
  readonly prefix: string;
  /** Whether it works under the nginx prefix. */
  readonly shared: boolean;
  readonly description: string;
  /** The only values that mean anything. */
  readonly values?: readonly string[];
  readonly anyCase?: boolean;
  /** Any other value counts as the default, where elsewhere it counts as absent. */
  readonly lenient?: boolean;
  readonly default?: string;
  /** The first gateway version that has it. */
  readonly since?: string;
  /** It does nothing without one of these. */
  readonly needs?: readonly string[];
  /** It changes nothing that a replayed request shows. */
  readonly unobservable?: boolean;
}

type Entry = Omit<Annotation, 'group' | 'scope'>;

const written =
  (prefix: string) =>
    (type: Annotation['type'], description: string, more?: Partial<Annotation>): Entry => ({
      prefix,
      shared: prefix === NGINX_PREFIX,
      type,
      description,
      ...more,
    });
const shared = written(NGINX_PREFIX);
const extension = written(EXTENSION_PREFIX);
const openSource = written(OPEN_SOURCE_PREFIX);

function group<Name extends string>(name: string, entries: Record<Name, Entry>, common?: Partial<Annotation>) {
  const completed = Object.entries<Entry>(entries).map(([key, entry]) => [
    key,
    { group: name, scope: 'ingress', ...common, ...entry },
  ]);
  return Object.fromEntries(completed) as Record<Name, Annotation>;
}

export type InstanceLimit = 'rate-limit' | 'concurrency-limit';

function instanceLimit<Limit extends InstanceLimit>(limit: Limit, description: string) {
  const needs = [limit];
  const entries = {
    [limit]: extension('int', description),
    [`${limit}-fallback-custom-response-code`]: extension('int', 'The status of a refusal.', { needs, default: '429' }),
    [`${limit}-fallback-custom-response-body`]: extension('lines', 'The body of a refusal.', {
      needs,
      default: 'sentinel rate limited',
    }),
    [`${limit}-fallback-custom-response-body-type`]: extension('text', 'The type of that body.', {
      needs,
      values: ['text', 'json'],
      anyCase: true,
      default: 'text',
    }),
    [`${limit}-fallback-redirect-url`]: extension('text', 'Where to redirect in place of a refusal.', { needs }),
  };
  type Companion = `custom-response-${'code' | 'body' | 'body-type'}` | 'redirect-url';
  return group('limits', entries as Record<Limit | `${Limit}-fallback-${Companion}`, Entry>, { since: '1.2.25' });
}

/** The suites that a host offers for TLS 1.2 and below, unless `ssl-cipher` names others. */
const DEFAULT_CIPHERS = ['AES128-GCM-SHA256', 'AES128-SHA', 'AES256-GCM-SHA384', 'AES256-SHA'].flatMap((cipher) => [
  `ECDHE-ECDSA-${cipher}`,
  `ECDHE-RSA-${cipher}`,
  cipher,
]);
export const CIPHERS = [
  ...DEFAULT_CIPHERS,
  'ECDHE-ECDSA-CHACHA20-POLY1305',
  'ECDHE-RSA-CHACHA20-POLY1305',
  'DES-CBC3-SHA',
];

const byHeader = { needs: ['canary-by-header'] };
const byQuery = { needs: ['canary-by-query'] };
const withAffinity = { needs: ['affinity', 'session-cookie-name', 'session-cookie-path'] };
const withAuth = { needs: ['auth-type'] };

/** Every annotation that Alibaba documents for APIG Ingress. */
export const DOCUMENTED = {
  ...group('canary', { canary: shared('bool', 'Makes the Ingress a canary of another.', { default: 'false' }) }),
  ...group(
    'canary',
    {
      'canary-by-header': shared('text', 'A header that picks the canary when it is `always`.'),
      'canary-by-header-value': shared('text', 'Another value that picks it. Read as a pattern.', byHeader),
      'canary-by-header-pattern': shared('text', 'A pattern to search for in that header.', byHeader),
      'canary-by-query': extension('text', 'A query parameter that picks the canary when it is `always`.'),
      'canary-by-query-value': extension('text', 'The value that picks it instead.', byQuery),
      'canary-by-query-pattern': extension('text', 'A pattern to search for in that parameter.', byQuery),
      'canary-by-cookie': shared('text', 'A cookie that picks the canary when it is `always`.'),
      'canary-by-cookie-value': extension('text', 'The value that picks it instead.', {
        needs: ['canary-by-cookie'],
        since: '1.2.30',
      }),
      'canary-weight': shared('int', "The canary's share, cut to a whole percent.", { default: '0' }),
      'canary-weight-total': shared('int', 'What the weight is a share of.', { default: '100' }),
    },
    { needs: ['canary'] },
  ),
  ...group('destination', { destination: extension('lines', "Weighted backends, in place of every rule's own.") }),
  ...group(
    'subsets',
    {
      'service-subset': extension('text', 'Uses only the pods with this OpenSergo canary label.'),
      'subset-labels': extension('lines', 'Picks the subset by these labels instead.', { needs: ['service-subset'] }),
    },
    { since: '1.2.25' },
  ),
  ...group('fallback', {
    'default-backend': shared('text', 'A Service that stands in for a backend with no ready pod.'),
    'custom-http-errors': shared('list', 'Statuses that also lead there.', { needs: ['default-backend'] }),
  }),
  ...group('paths', { 'use-regex': shared('bool', 'Paths are RE2 patterns, open at the end.', { default: 'false' }) }),
  ...group('rewrites', {
    'rewrite-target': shared('text', 'The path to send, with `$1` to `$9` for groups.'),
    'upstream-vhost': shared('text', 'The Host to send.'),
  }),
  ...group('redirects', {
    'ssl-redirect': shared('bool', 'Redirects HTTP to HTTPS with 308.', { default: 'false' }),
    'force-ssl-redirect': shared('bool', 'The same as `ssl-redirect`.', { default: 'false' }),
    'permanent-redirect': shared('text', 'Redirects to this URL.'),
    'permanent-redirect-code': shared('int', 'The status of that redirect.', {
      needs: ['permanent-redirect'],
      default: '301',
    }),
    'temporal-redirect': shared('text', 'Redirects to this URL with 302.'),
    'app-root': shared('text', 'Redirects `/` to this path, on each host of the Ingress.'),
  }),
  ...group('cors', {
    'enable-cors': shared('bool', 'Answers preflights and adds CORS headers.', { default: 'false' }),
  }),
  ...group(
    'cors',
    {
      'cors-allow-origin': shared('list', 'The origins allowed.', { default: '*' }),
      'cors-allow-methods': shared('list', 'The methods allowed.', { default: 'GET,PUT,POST,DELETE,PATCH,OPTIONS' }),
      'cors-allow-headers': shared('list', 'The request headers allowed.', {
        default:
          'DNT,X-CustomHeader,Keep-Alive,User-Agent,X-Requested-With,If-Modified-Since,Cache-Control,Content-Type,' +
          'Authorization',
      }),
      'cors-expose-headers': shared('list', 'The response headers that scripts may read.'),
      'cors-allow-credentials': shared('bool', 'Whether cookies may be sent.', { default: 'true' }),
      'cors-max-age': shared('int', 'Seconds for which a preflight holds.', { default: '1728000' }),
    },
    { needs: ['enable-cors'] },
  ),
  ...group('headers', {
    'request-header-control-add': extension('lines', 'Appends `Name value` to the request.'),
    'request-header-control-update': extension('lines', 'Sets `Name value` on the request.'),
    'request-header-control-remove': extension('list', 'Removes these headers from the request.'),
    'response-header-control-add': extension('lines', 'Appends `Name value` to the response.'),
    'response-header-control-update': extension('lines', 'Sets `Name value` on the response.'),
    'response-header-control-remove': extension('list', 'Removes these headers from the response.'),
  }),
  ...group('timeout', { timeout: extension('int', 'Seconds for all attempts together.') }),
  ...group('retries', {
    'proxy-next-upstream-tries': shared('int', 'How many attempts may follow the first.', { default: '3' }),
    'proxy-next-upstream-timeout': shared('int', 'Seconds for each attempt.'),
    'proxy-next-upstream': shared('list', 'What to retry on.', { default: 'error,timeout' }),
  }),
  ...group('mirror', {
    'mirror-target-service': extension('text', 'A Service that gets a copy of each request.'),
    'mirror-percentage': extension('int', 'The share that is copied.', {
      needs: ['mirror-target-service', 'mirror-target-fqdn'],
      default: '100',
      since: '1.2.32',
    }),
  }),
  ...group(
    'aliases',
    { 'server-alias': shared('list', 'Other names for the host.') },
    { scope: 'domain', since: '1.2.30' },
  ),
  ...group('limits', {
    'route-limit-rps': extension('int', 'Requests a second, for each replica. Deprecated.'),
    'route-limit-rpm': extension('int', 'Requests a minute, for each replica. Deprecated.'),
    'route-limit-burst-multiplier': extension('int', 'How many times that rate may pass from rest.', {
      needs: ['route-limit-rps', 'route-limit-rpm'],
      default: '5',
    }),
  }),
  ...instanceLimit('rate-limit', 'Requests a second on a route, for the whole instance.'),
  ...instanceLimit('concurrency-limit', 'Requests in flight on a route, for the whole instance.'),
  ...group(
    'balancing',
    {
      'load-balance': shared('text', 'How pods are picked.', {
        values: ['round_robin', 'least_conn', 'random'],
        anyCase: true,
        lenient: true,
        default: 'round_robin',
      }),
      'upstream-hash-by': shared('text', 'Picks the pod by a hash of this variable.'),
      affinity: shared('text', 'Keeps a client on one pod with a cookie.', { default: 'cookie' }),
      'affinity-mode': shared('text', 'Not read.', { values: ['balanced'], default: 'balanced', unobservable: true }),
      'session-cookie-name': shared('text', 'The name of that cookie.', { default: 'INGRESSCOOKIE' }),
      'session-cookie-path': shared('text', 'Its path.', { default: '/' }),
      'session-cookie-max-age': shared('int', 'Its lifetime in seconds.', withAffinity),
      'session-cookie-expires': shared('int', 'The same, where `session-cookie-max-age` is absent.', withAffinity),
    },
    { scope: 'service' },
  ),
  ...group(
    'connections',
    {
      warmup: extension('int', "Seconds over which a new pod's share grows."),
      'backend-protocol': shared('text', 'What the backend speaks.', {
        values: ['HTTP', 'HTTP2', 'HTTPS', 'GRPC', 'GRPCS'],
        anyCase: true,
        lenient: true,
        default: 'HTTP',
      }),
      'connection-policy-tcp-max-connection': extension('int', 'The most connections to the Service.'),
      'connection-policy-tcp-max-connection-per-endpoint': extension('int', 'The most connections to one pod.'),
      'connection-policy-http-max-request-per-connection': extension('int', 'The most requests on one connection.'),
    },
    { scope: 'service', unobservable: true },
  ),
  ...group(
    'backend-tls',
    {
      'proxy-ssl-secret': shared('text', 'The client certificate to show the backend.'),
      'proxy-ssl-name': shared('text', 'The SNI to send.', { needs: ['proxy-ssl-server-name'] }),
      'proxy-ssl-server-name': shared('text', 'Whether to send it.', { values: ['on', 'off'], default: 'off' }),
    },
    { scope: 'service', unobservable: true, needs: ['backend-protocol'] },
  ),
  ...group('ip-lists', {
    'whitelist-source-range': shared('list', 'The only clients admitted.'),
    'denylist-source-range': shared('list', 'The clients refused.', { since: '1.2.31' }),
    'blacklist-source-range': extension('list', 'The same, where `denylist-source-range` is absent.'),
    'domain-whitelist-source-range': extension('list', 'The only clients admitted to the host.', { scope: 'domain' }),
    'domain-blacklist-source-range': extension('list', 'The clients refused on the host.', { scope: 'domain' }),
  }),
  ...group(
    'tls',
    {
      'tls-min-protocol-version': extension('text', 'The lowest version.', {
        values: TLS_VERSIONS,
        lenient: true,
        default: 'TLSv1.0',
      }),
      'tls-max-protocol-version': extension('text', 'The highest version.', {
        values: TLS_VERSIONS,
        lenient: true,
        default: 'TLSv1.3',
      }),
      'ssl-cipher': shared('text', 'The suites for TLS 1.2 and below, with colons between them.', {
        default: DEFAULT_CIPHERS.join(':'),
      }),
      'auth-tls-secret': extension('text', "The CA that must have issued the client's certificate.", { shared: true }),
    },
    { scope: 'domain' },
  ),
  ...group('basic-auth', {
    'auth-type': shared('text', 'Turns on Basic authentication.', { values: ['basic'], needs: ['auth-secret'] }),
    'auth-secret': shared('text', 'The Secret with the password hashes.', withAuth),
    'auth-secret-type': shared('text', 'An htpasswd file under the key `auth`, or a key for each user.', {
      ...withAuth,
      values: ['auth-file', 'auth-map'],
      lenient: true,
      default: 'auth-file',
    }),
    'auth-realm': shared('text', 'The realm of the challenge.', withAuth),
  }),
};

/** What open-source Higress reads, and Alibaba's reference for APIG does not list. */
export const UNDOCUMENTED = {
  ...group('paths', {
    'match-method': openSource('text', 'The methods that match, with spaces between them.'),
    'ignore-path-case': openSource('bool', 'Exact and Prefix paths match in any case.', { shared: true }),
    'full-path-regex': openSource('bool', 'Paths are RE2 patterns for the whole path.'),
  }),
  ...group('rewrites', { 'rewrite-path': openSource('text', 'Replaces the part of the path that matched.') }),
  ...group('mirror', {
    'mirror-target-fqdn': openSource('text', 'A registry host that gets a copy of each request.'),
    'mirror-target-fqdn-port': openSource('int', 'Its port.', { needs: ['mirror-target-fqdn'], default: '80' }),
  }),
};

export const ANNOTATIONS = { ...DOCUMENTED, ...UNDOCUMENTED };
export type AnnotationName = keyof typeof ANNOTATIONS;
export type AnnotationValues = { readonly [Name in AnnotationName]?: string | number | boolean };

export function isAnnotationName(name: string): name is AnnotationName {
  return Object.hasOwn(ANNOTATIONS, name);
}

/** The open-ended family of conditions, such as `exact-match-header-x-user`. Undocumented too. */
export const MATCH_ANNOTATION = /^(exact|prefix|regex)-match-(header|pseudo-header|query)-(.+)$/;

/** The methods that `match-method` knows. */
export const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'CONNECT', 'OPTIONS', 'TRACE'];

/** A weight as the controller turns it into a percentage, in 32-bit arithmetic: 53 of 100 is 52. */
export function servedPercent(weight: number, total: number): number {
  return Math.trunc(Math.fround(Math.fround(weight / total) * 100));
}
