import { defineKind } from '../../../manifests/kind';
import {
  boolean, Infer, integer, intOrString, list, object, oneOf, required, Schema, string, withDefault, withRule,
} from '../../../manifests/schema';
import { described, ingressClassName, V2_WITH_HISTORY, v2Plugin, v2Timeout } from './common';

export const HTTP_METHODS = ['GET', 'POST', 'PUT', 'DELETE', 'PATCH', 'HEAD', 'OPTIONS', 'CONNECT', 'TRACE', 'PURGE'];

const subject = withRule(
  object(
    {
      scope: required(oneOf(['Header', 'Query', 'Path', 'Cookie', 'Variable', 'Body'], {
        title: 'ExpressionScope',
        description: 'The part of the request to read.',
      })),
      name: string('The header, parameter, cookie, variable or body field. `Path` needs none.'),
    },
    { title: 'ExpressionSubject', description: 'What is compared.' },
  ),
  'needs a name unless its scope is Path',
  ({ scope, name }) => scope === 'Path' || Boolean(name),
);

const expression = object(
  {
    subject: required(subject),
    op: required(string(
      '`Equal`, `NotEqual`, `GreaterThan`, `GreaterThanEqual`, `LessThan`, `LessThanEqual`, `RegexMatch`, ' +
      '`RegexNotMatch`, `RegexMatchCaseInsensitive`, `RegexNotMatchCaseInsensitive`, `In` or `NotIn`.',
    )),
    value: string('The operand of every operator but `In` and `NotIn`.'),
    set: list(string(), 'The operand of `In` and `NotIn`.'),
  },
  { title: 'ApisixRouteExpression', description: 'A condition on the request.' },
);

const httpMatch = object(
  {
    paths: required(list(string(), 'Exact paths, or prefixes that end in `*`. `/a/*` does not take `/a`.')),
    hosts: list(string(), 'Host names. `*.example.com` covers any depth. Without any, every host matches.'),
    methods: list(string(), 'Methods, in capitals. Without any, every method matches.'),
    remoteAddrs: list(string(), 'Client addresses or ranges. Other clients fall through to other routes.'),
    exprs: list(expression, 'Conditions, all of which must hold.'),
    filter_func: string('A Lua function that must return true.'),
  },
  { title: 'ApisixRouteHttpMatch', description: 'The requests that the rule takes.' },
);

const serviceFields = {
  serviceName: required(string("A Service in the route's namespace.")),
  servicePort: required(intOrString("The number or name of one of the Service's ports.")),
  subset: string('A subset of the ApisixUpstream that is named as the Service. An unknown one keeps every pod.'),
};

const GRANULARITY = '`endpoint` balances over the pods; `service` sends everything to the cluster IP.';
const weight = integer('Its share of the traffic, against the other entries. Without it, 100.');

const httpBackend = object(
  { ...serviceFields, resolveGranularity: string(GRANULARITY), weight },
  { title: 'ApisixRouteHttpBackend', description: 'A Service that gets requests.' },
);

const upstreamReference = object(
  { name: string("An ApisixUpstream in the route's namespace, with `externalNodes` or `discovery`."), weight },
  { title: 'ApisixRouteUpstream', description: 'An upstream outside the cluster.' },
);

const credentialHeader = string('The header that carries the credential.');

const authentication = object(
  {
    enable: required(boolean('Whether callers must authenticate.')),
    type: required(string(
      '`keyAuth`, `basicAuth`, `jwtAuth`, `hmacAuth`, `ldapAuth` or `wolfRBAC`. Any other text means `basicAuth`.',
    )),
    keyAuth: object({ header: credentialHeader }, { title: 'RouteKeyAuth', description: 'Settings for `keyAuth`.' }),
    jwtAuth: object(
      {
        header: credentialHeader,
        query: string('The query parameter that carries the token.'),
        cookie: string('The cookie that carries the token.'),
      },
      { title: 'RouteJwtAuth', description: 'Settings for `jwtAuth`.' },
    ),
    ldapAuth: object(
      {
        base_dn: string('The entry under which users are found.'),
        ldap_uri: string("The directory server's address."),
        uid: string('The attribute that holds the user name.'),
        use_tls: boolean('Whether to reach the server over TLS.'),
      },
      { title: 'RouteLdapAuth', description: 'Settings for `ldapAuth`.' },
    ),
  },
  { title: 'ApisixRouteAuthentication', description: 'Adds an authentication plugin, replacing one of the same name.' },
);

const ruleName = required(string("The rule's name, unique among the object's HTTP and stream rules."));

const httpRule = object(
  {
    name: ruleName,
    priority: integer('Higher goes first, but only among routes with the same host and path.'),
    match: httpMatch,
    backends: list(httpBackend, 'The Services that share the traffic. Each may appear once.'),
    upstreams: list(upstreamReference, 'External upstreams that share the traffic with `backends`.'),
    timeout: described(v2Timeout, "Replaces the upstream's timeouts. One that is absent or under 1s is 60 seconds."),
    websocket: boolean("Whether WebSocket upgrades pass. Without it, the backend port's `appProtocol` decides."),
    plugin_config_name: string('An ApisixPluginConfig whose plugins the rule inherits.'),
    plugin_config_namespace: string("That ApisixPluginConfig's namespace, if not the route's."),
    plugins: list(v2Plugin, 'Plugins. Each replaces, whole, an inherited one of the same name.'),
    authentication,
  },
  { title: 'ApisixRouteHttp', description: 'A rule for HTTP requests.' },
);

const streamBackend = object(
  {
    ...serviceFields,
    resolveGranularity: withDefault(
      oneOf(['endpoint', 'service'], { title: 'ResolveGranularity', description: GRANULARITY }),
      'endpoint',
    ),
  },
  { title: 'ApisixRouteStreamBackend', description: 'The Service that gets the connections.' },
);

const streamMatch = object(
  {
    ingressPort: required(integer({ minimum: 0, maximum: 65535, description: 'One of the stream ports of APISIX.' })),
    host: string('The TLS server name. It matches only on a port where APISIX terminates TLS.'),
  },
  { title: 'ApisixRouteStreamMatch', description: 'The connections that the rule takes.' },
);

const streamRule = object(
  {
    name: ruleName,
    protocol: required(oneOf(['TCP', 'UDP'], {
      title: 'StreamProtocol',
      description: 'Goes into the generated name only: the port decides between TCP and UDP.',
    })),
    match: required(streamMatch),
    backend: required(streamBackend),
    plugins: list(v2Plugin, 'Stream plugins, such as `ip-restriction` and `limit-conn`.'),
  },
  { title: 'ApisixRouteStream', description: 'A rule for TCP or UDP.' },
);

function namedRules<T extends { name: string }>(rule: Schema<T>, description: string) {
  const areDistinct = (rules: readonly T[]) => new Set(rules.map(({ name }) => name)).size === rules.length;
  return withRule(list(rule, description), 'must not have two rules with one name', areDistinct);
}

export const APISIX_ROUTE = defineKind({
  ...V2_WITH_HISTORY,
  kind: 'ApisixRoute',
  description: 'Rules that lead HTTP requests, or TCP and UDP connections, to backends.',
  body: object({
    spec: object(
      {
        ingressClassName,
        http: namedRules(httpRule, 'Rules for HTTP requests.'),
        stream: namedRules(streamRule, 'Rules for TCP and UDP.'),
      },
      'The rules.',
    ),
  }),
});

export type HttpRule = Infer<typeof httpRule>;
export type HttpBackend = Infer<typeof httpBackend>;
export type StreamRule = Infer<typeof streamRule>;
export type MatchExpression = Infer<typeof expression>;
