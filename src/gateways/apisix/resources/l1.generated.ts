// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { apiObjectProps } from '../../../manifests/l1';
import { L1_KINDS } from './l1-sources';

/** Rules that lead HTTP requests, or TCP and UDP connections, to backends. */
export class ApisixRoute extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixRoute' };

  constructor(scope: constructs.Construct, id: string, props: ApisixRouteProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixRoute', props));
  }
}

/** The part of the request to read. */
export enum ExpressionScope {
  /** Written as `"Header"`. */
  HEADER = "Header",
  /** Written as `"Query"`. */
  QUERY = "Query",
  /** Written as `"Path"`. */
  PATH = "Path",
  /** Written as `"Cookie"`. */
  COOKIE = "Cookie",
  /** Written as `"Variable"`. */
  VARIABLE = "Variable",
  /** Written as `"Body"`. */
  BODY = "Body",
}

/** What is compared. */
export interface ExpressionSubject {
  /** The part of the request to read. */
  readonly scope: ExpressionScope;

  /**
   * The header, parameter, cookie, variable or body field. `Path` needs none.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;
}

/** A condition on the request. */
export interface ApisixRouteExpression {
  /** What is compared. */
  readonly subject: ExpressionSubject;

  /**
   * `Equal`, `NotEqual`, `GreaterThan`, `GreaterThanEqual`, `LessThan`, `LessThanEqual`, `RegexMatch`,
   * `RegexNotMatch`, `RegexMatchCaseInsensitive`, `RegexNotMatchCaseInsensitive`, `In` or `NotIn`.
   */
  readonly op: string;

  /**
   * The operand of every operator but `In` and `NotIn`.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;

  /**
   * The operand of `In` and `NotIn`.
   *
   * @default - left out of the manifest
   */
  readonly set?: string[];
}

/** The requests that the rule takes. */
export interface ApisixRouteHttpMatch {
  /** Exact paths, or prefixes that end in `*`. `/a/*` does not take `/a`. */
  readonly paths: string[];

  /**
   * Host names. `*.example.com` covers any depth. Without any, every host matches.
   *
   * @default - left out of the manifest
   */
  readonly hosts?: string[];

  /**
   * Methods, in capitals. Without any, every method matches.
   *
   * @default - left out of the manifest
   */
  readonly methods?: string[];

  /**
   * Client addresses or ranges. Other clients fall through to other routes.
   *
   * @default - left out of the manifest
   */
  readonly remoteAddrs?: string[];

  /**
   * Conditions, all of which must hold.
   *
   * @default - left out of the manifest
   */
  readonly exprs?: ApisixRouteExpression[];

  /**
   * A Lua function that must return true.
   *
   * Written as `filter_func`.
   *
   * @default - left out of the manifest
   */
  readonly filterFunc?: string;
}

/** A value that takes one of several types. */
export class NumberOrString {
  public static fromNumber(value: number): NumberOrString {
    return new NumberOrString(value);
  }

  public static fromString(value: string): NumberOrString {
    return new NumberOrString(value);
  }

  private constructor(public readonly value: any) {}
}

/** A Service that gets requests. */
export interface ApisixRouteHttpBackend {
  /** A Service in the route's namespace. */
  readonly serviceName: string;

  /** The number or name of one of the Service's ports. */
  readonly servicePort: NumberOrString;

  /**
   * A subset of the ApisixUpstream that is named as the Service. An unknown one keeps every pod.
   *
   * @default - left out of the manifest
   */
  readonly subset?: string;

  /**
   * `endpoint` balances over the pods; `service` sends everything to the cluster IP.
   *
   * @default - left out of the manifest
   */
  readonly resolveGranularity?: string;

  /**
   * Its share of the traffic, against the other entries. Without it, 100.
   *
   * @default - left out of the manifest
   */
  readonly weight?: number;
}

/** An upstream outside the cluster. */
export interface ApisixRouteUpstream {
  /**
   * An ApisixUpstream in the route's namespace, with `externalNodes` or `discovery`.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * Its share of the traffic, against the other entries. Without it, 100.
   *
   * @default - left out of the manifest
   */
  readonly weight?: number;
}

/** Replaces the upstream's timeouts. One that is absent or under 1s is 60 seconds. */
export interface ApisixTimeout {
  /**
   * Time to open the connection, such as `5s`.
   *
   * @default - left out of the manifest
   */
  readonly connect?: string;

  /**
   * Longest pause while the request is sent.
   *
   * @default - left out of the manifest
   */
  readonly send?: string;

  /**
   * Longest pause while the response is read.
   *
   * @default - left out of the manifest
   */
  readonly read?: string;
}

/** A plugin of a v2 kind. */
export interface ApisixPlugin {
  /** The plugin's name, such as `limit-count`. */
  readonly name: string;

  /**
   * When false the entry is skipped. An inherited plugin stays on.
   *
   * @default true
   */
  readonly enable?: boolean;

  /**
   * The plugin's settings. The API server does not check them; APISIX does.
   *
   * @default - left out of the manifest
   */
  readonly config?: any;

  /**
   * A Secret whose entries are written over `config`, as strings. Dots in a key make a path.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: string;
}

/** Settings for `keyAuth`. */
export interface RouteKeyAuth {
  /**
   * The header that carries the credential.
   *
   * @default - left out of the manifest
   */
  readonly header?: string;
}

/** Settings for `jwtAuth`. */
export interface RouteJwtAuth {
  /**
   * The header that carries the credential.
   *
   * @default - left out of the manifest
   */
  readonly header?: string;

  /**
   * The query parameter that carries the token.
   *
   * @default - left out of the manifest
   */
  readonly query?: string;

  /**
   * The cookie that carries the token.
   *
   * @default - left out of the manifest
   */
  readonly cookie?: string;
}

/** Settings for `ldapAuth`. */
export interface RouteLdapAuth {
  /**
   * The entry under which users are found.
   *
   * Written as `base_dn`.
   *
   * @default - left out of the manifest
   */
  readonly baseDn?: string;

  /**
   * The directory server's address.
   *
   * Written as `ldap_uri`.
   *
   * @default - left out of the manifest
   */
  readonly ldapUri?: string;

  /**
   * The attribute that holds the user name.
   *
   * @default - left out of the manifest
   */
  readonly uid?: string;

  /**
   * Whether to reach the server over TLS.
   *
   * Written as `use_tls`.
   *
   * @default - left out of the manifest
   */
  readonly useTls?: boolean;
}

/** Adds an authentication plugin, replacing one of the same name. */
export interface ApisixRouteAuthentication {
  /** Whether callers must authenticate. */
  readonly enable: boolean;

  /** `keyAuth`, `basicAuth`, `jwtAuth`, `hmacAuth`, `ldapAuth` or `wolfRBAC`. Any other text means `basicAuth`. */
  readonly type: string;

  /**
   * Settings for `keyAuth`.
   *
   * @default - left out of the manifest
   */
  readonly keyAuth?: RouteKeyAuth;

  /**
   * Settings for `jwtAuth`.
   *
   * @default - left out of the manifest
   */
  readonly jwtAuth?: RouteJwtAuth;

  /**
   * Settings for `ldapAuth`.
   *
   * @default - left out of the manifest
   */
  readonly ldapAuth?: RouteLdapAuth;
}

/** A rule for HTTP requests. */
export interface ApisixRouteHttp {
  /** The rule's name, unique among the object's HTTP and stream rules. */
  readonly name: string;

  /**
   * Higher goes first, but only among routes with the same host and path.
   *
   * @default - left out of the manifest
   */
  readonly priority?: number;

  /**
   * The requests that the rule takes.
   *
   * @default - left out of the manifest
   */
  readonly match?: ApisixRouteHttpMatch;

  /**
   * The Services that share the traffic. Each may appear once.
   *
   * @default - left out of the manifest
   */
  readonly backends?: ApisixRouteHttpBackend[];

  /**
   * External upstreams that share the traffic with `backends`.
   *
   * @default - left out of the manifest
   */
  readonly upstreams?: ApisixRouteUpstream[];

  /**
   * Replaces the upstream's timeouts. One that is absent or under 1s is 60 seconds.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: ApisixTimeout;

  /**
   * Whether WebSocket upgrades pass. Without it, the backend port's `appProtocol` decides.
   *
   * @default - left out of the manifest
   */
  readonly websocket?: boolean;

  /**
   * An ApisixPluginConfig whose plugins the rule inherits.
   *
   * Written as `plugin_config_name`.
   *
   * @default - left out of the manifest
   */
  readonly pluginConfigName?: string;

  /**
   * That ApisixPluginConfig's namespace, if not the route's.
   *
   * Written as `plugin_config_namespace`.
   *
   * @default - left out of the manifest
   */
  readonly pluginConfigNamespace?: string;

  /**
   * Plugins. Each replaces, whole, an inherited one of the same name.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: ApisixPlugin[];

  /**
   * Adds an authentication plugin, replacing one of the same name.
   *
   * @default - left out of the manifest
   */
  readonly authentication?: ApisixRouteAuthentication;
}

/** Goes into the generated name only: the port decides between TCP and UDP. */
export enum StreamProtocol {
  /** Written as `"TCP"`. */
  TCP = "TCP",
  /** Written as `"UDP"`. */
  UDP = "UDP",
}

/** The connections that the rule takes. */
export interface ApisixRouteStreamMatch {
  /** One of the stream ports of APISIX. */
  readonly ingressPort: number;

  /**
   * The TLS server name. It matches only on a port where APISIX terminates TLS.
   *
   * @default - left out of the manifest
   */
  readonly host?: string;
}

/** `endpoint` balances over the pods; `service` sends everything to the cluster IP. */
export enum ResolveGranularity {
  /** Written as `"endpoint"`. */
  ENDPOINT = "endpoint",
  /** Written as `"service"`. */
  SERVICE = "service",
}

/** The Service that gets the connections. */
export interface ApisixRouteStreamBackend {
  /** A Service in the route's namespace. */
  readonly serviceName: string;

  /** The number or name of one of the Service's ports. */
  readonly servicePort: NumberOrString;

  /**
   * A subset of the ApisixUpstream that is named as the Service. An unknown one keeps every pod.
   *
   * @default - left out of the manifest
   */
  readonly subset?: string;

  /**
   * `endpoint` balances over the pods; `service` sends everything to the cluster IP.
   *
   * @default "endpoint"
   */
  readonly resolveGranularity?: ResolveGranularity;
}

/** A rule for TCP or UDP. */
export interface ApisixRouteStream {
  /** The rule's name, unique among the object's HTTP and stream rules. */
  readonly name: string;

  /** Goes into the generated name only: the port decides between TCP and UDP. */
  readonly protocol: StreamProtocol;

  /** The connections that the rule takes. */
  readonly match: ApisixRouteStreamMatch;

  /** The Service that gets the connections. */
  readonly backend: ApisixRouteStreamBackend;

  /**
   * Stream plugins, such as `ip-restriction` and `limit-conn`.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: ApisixPlugin[];
}

/** The rules. */
export interface ApisixRouteSpec {
  /**
   * The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /**
   * Rules for HTTP requests.
   *
   * @default - left out of the manifest
   */
  readonly http?: ApisixRouteHttp[];

  /**
   * Rules for TCP and UDP.
   *
   * @default - left out of the manifest
   */
  readonly stream?: ApisixRouteStream[];
}

/** Properties of `ApisixRoute`. */
export interface ApisixRouteProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The rules.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixRouteSpec;
}

/** How ApisixRoutes call the Service of the same name, or a list of external nodes. */
export class ApisixUpstream extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixUpstream' };

  constructor(scope: constructs.Construct, id: string, props: ApisixUpstreamProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixUpstream', props));
  }
}

/** A server outside the cluster. */
export interface ExternalNode {
  /**
   * `Domain` for a DNS name or IPv4 address, or `Service` for an ExternalName Service. Always give it.
   *
   * @default - left out of the manifest
   */
  readonly type?: string;

  /**
   * The name or address, in lower case.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * Without it, 443 for `https` and `grpcs`, and otherwise 80.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * Its share of the traffic, against the other nodes. Without it, 100.
   *
   * @default - left out of the manifest
   */
  readonly weight?: number;
}

/** The protocol spoken to the nodes. It overrides the port's `appProtocol`, even when it is left out. */
export enum UpstreamScheme {
  /** Written as `"http"`. */
  HTTP = "http",
  /** Written as `"https"`. */
  HTTPS = "https",
  /** Written as `"grpc"`. */
  GRPC = "grpc",
  /** Written as `"grpcs"`. */
  GRPCS = "grpcs",
  /** Written as `"tcp"`. */
  TCP = "tcp",
  /** Written as `"tls"`. */
  TLS = "tls",
  /** Written as `"udp"`. */
  UDP = "udp",
}

/** The algorithm. `chash` keeps requests with one key on one node. */
export enum LoadBalancerType {
  /** Written as `"roundrobin"`. */
  ROUNDROBIN = "roundrobin",
  /** Written as `"chash"`. */
  CHASH = "chash",
  /** Written as `"ewma"`. */
  EWMA = "ewma",
  /** Written as `"least_conn"`. */
  LEAST_CONN = "least_conn",
}

/** What `key` names, for `chash`. */
export enum HashOn {
  /** Written as `"vars"`. */
  VARS = "vars",
  /** Written as `"header"`. */
  HEADER = "header",
  /** Written as `"cookie"`. */
  COOKIE = "cookie",
  /** Written as `"consumer"`. */
  CONSUMER = "consumer",
  /** Written as `"vars_combinations"`. */
  VARS_COMBINATIONS = "vars_combinations",
}

/** How a node is picked. */
export interface LoadBalancer {
  /**
   * The algorithm. `chash` keeps requests with one key on one node.
   *
   * @default "roundrobin"
   */
  readonly type?: LoadBalancerType;

  /**
   * What `key` names, for `chash`.
   *
   * @default "vars"
   */
  readonly hashOn?: HashOn;

  /**
   * The variable, header, cookie or template to hash. `chash` needs it, except for `consumer`.
   *
   * @default - left out of the manifest
   */
  readonly key?: string;
}

/** The protocol that is judged. */
export enum HealthCheckType {
  /** Written as `"http"`. */
  HTTP = "http",
  /** Written as `"https"`. */
  HTTPS = "https",
  /** Written as `"tcp"`. */
  TCP = "tcp",
}

/** When a node counts as healthy. */
export interface ActiveHealthy {
  /**
   * The statuses that count as a success, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many successes make a node healthy again.
   *
   * @default - left out of the manifest
   */
  readonly successes?: number;

  /**
   * The time between probes of a node in this state: `1s` or more.
   *
   * @default - left out of the manifest
   */
  readonly interval?: string;
}

/** When a node counts as unhealthy. */
export interface ApisixActiveUnhealthy {
  /**
   * The statuses that count as a failure, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many such statuses make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly httpFailures?: number;

  /**
   * How many failed connections make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly tcpFailures?: number;

  /**
   * How many timeouts make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: number;

  /**
   * The time between probes of a node in this state: `1s` or more.
   *
   * @default - left out of the manifest
   */
  readonly interval?: string;
}

/** Probes that APISIX sends. */
export interface ApisixActiveHealthCheck {
  /**
   * The protocol that is judged.
   *
   * @default "http"
   */
  readonly type?: HealthCheckType;

  /**
   * The probe's timeout in nanoseconds: five seconds is 5000000000.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: number;

  /**
   * How many nodes are probed at once.
   *
   * @default - left out of the manifest
   */
  readonly concurrency?: number;

  /**
   * The probe's Host header.
   *
   * @default - left out of the manifest
   */
  readonly host?: string;

  /**
   * The port to probe, if not the node's own.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * The path to probe.
   *
   * @default - left out of the manifest
   */
  readonly httpPath?: string;

  /**
   * Probes always verify certificates: false has no effect.
   *
   * Written as `strictTLS`.
   *
   * @default - left out of the manifest
   */
  readonly strictTls?: boolean;

  /**
   * Leave this out: with it, the sync is refused for the whole gateway.
   *
   * @default - left out of the manifest
   */
  readonly requestHeaders?: string[];

  /**
   * When a node counts as healthy.
   *
   * @default - left out of the manifest
   */
  readonly healthy?: ActiveHealthy;

  /**
   * When a node counts as unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly unhealthy?: ApisixActiveUnhealthy;
}

/** When a node counts as healthy. */
export interface PassiveHealthy {
  /**
   * The statuses that count as a success, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many successes make a node healthy again.
   *
   * @default - left out of the manifest
   */
  readonly successes?: number;
}

/** When a node counts as unhealthy. */
export interface ApisixPassiveUnhealthy {
  /**
   * The statuses that count as a failure, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many such statuses make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly httpFailures?: number;

  /**
   * How many failed connections make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly tcpFailures?: number;

  /**
   * How many timeouts make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: number;
}

/** Judges nodes by their answers to real requests. */
export interface ApisixPassiveHealthCheck {
  /**
   * The protocol that is judged.
   *
   * @default "http"
   */
  readonly type?: HealthCheckType;

  /**
   * When a node counts as healthy.
   *
   * @default - left out of the manifest
   */
  readonly healthy?: PassiveHealthy;

  /**
   * When a node counts as unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly unhealthy?: ApisixPassiveUnhealthy;
}

/** Takes failing nodes out of rotation. */
export interface ApisixHealthCheck {
  /** Probes that APISIX sends. */
  readonly active: ApisixActiveHealthCheck;

  /**
   * Judges nodes by their answers to real requests.
   *
   * @default - left out of the manifest
   */
  readonly passive?: ApisixPassiveHealthCheck;
}

/** The client certificate that APISIX shows to the nodes. */
export interface ApisixSecret {
  /** The Secret's name. */
  readonly name: string;

  /** The Secret's namespace. No grant is needed. */
  readonly namespace: string;
}

/** Some of a Service's pods. */
export interface ApisixUpstreamSubset {
  /** What a route's `subset` calls it. */
  readonly name: string;

  /** The labels that a pod must all have. */
  readonly labels: { [key: string]: string };
}

/** The Host header that nodes get: the client's, the node's own name, or `upstreamHost`. */
export enum PassHost {
  /** Written as `"pass"`. */
  PASS = "pass",
  /** Written as `"node"`. */
  NODE = "node",
  /** Written as `"rewrite"`. */
  REWRITE = "rewrite",
}

/** Takes the nodes from a service registry. */
export interface Discovery {
  /** A registry that APISIX's static configuration names, such as `dns` or `nacos`. */
  readonly type: string;

  /** The name to look up. */
  readonly serviceName: string;

  /**
   * The registry's own options.
   *
   * @default - left out of the manifest
   */
  readonly args?: { [key: string]: string };
}

/** Settings for one port. */
export interface PortLevelSettings {
  /** The number of the Service's port. */
  readonly port: number;

  /**
   * The protocol spoken to the nodes. It overrides the port's `appProtocol`, even when it is left out.
   *
   * @default - left out of the manifest
   */
  readonly scheme?: UpstreamScheme;

  /**
   * How a node is picked.
   *
   * @default - left out of the manifest
   */
  readonly loadbalancer?: LoadBalancer;

  /**
   * Further attempts after a connection error or timeout, never after a status. Without it, one for each other
   * node.
   *
   * @default - left out of the manifest
   */
  readonly retries?: number;

  /**
   * Timeouts, in whole seconds from 1s. An absent one is 60 seconds.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: ApisixTimeout;

  /**
   * Takes failing nodes out of rotation.
   *
   * @default - left out of the manifest
   */
  readonly healthCheck?: ApisixHealthCheck;

  /**
   * The client certificate that APISIX shows to the nodes.
   *
   * @default - left out of the manifest
   */
  readonly tlsSecret?: ApisixSecret;

  /**
   * Groups of pods that a route can choose.
   *
   * @default - left out of the manifest
   */
  readonly subsets?: ApisixUpstreamSubset[];

  /**
   * The Host header that nodes get: the client's, the node's own name, or `upstreamHost`.
   *
   * @default - left out of the manifest
   */
  readonly passHost?: PassHost;

  /**
   * The Host header for `passHost: rewrite`.
   *
   * @default - left out of the manifest
   */
  readonly upstreamHost?: string;

  /**
   * Takes the nodes from a service registry.
   *
   * @default - left out of the manifest
   */
  readonly discovery?: Discovery;
}

/** How to call the nodes. */
export interface ApisixUpstreamSpec {
  /**
   * Decides only which controller writes the status. Routes use the object regardless.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /**
   * The nodes, for a route's `upstreams`.
   *
   * @default - left out of the manifest
   */
  readonly externalNodes?: ExternalNode[];

  /**
   * The protocol spoken to the nodes. It overrides the port's `appProtocol`, even when it is left out.
   *
   * @default - left out of the manifest
   */
  readonly scheme?: UpstreamScheme;

  /**
   * How a node is picked.
   *
   * @default - left out of the manifest
   */
  readonly loadbalancer?: LoadBalancer;

  /**
   * Further attempts after a connection error or timeout, never after a status. Without it, one for each other
   * node.
   *
   * @default - left out of the manifest
   */
  readonly retries?: number;

  /**
   * Timeouts, in whole seconds from 1s. An absent one is 60 seconds.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: ApisixTimeout;

  /**
   * Takes failing nodes out of rotation.
   *
   * @default - left out of the manifest
   */
  readonly healthCheck?: ApisixHealthCheck;

  /**
   * The client certificate that APISIX shows to the nodes.
   *
   * @default - left out of the manifest
   */
  readonly tlsSecret?: ApisixSecret;

  /**
   * Groups of pods that a route can choose.
   *
   * @default - left out of the manifest
   */
  readonly subsets?: ApisixUpstreamSubset[];

  /**
   * The Host header that nodes get: the client's, the node's own name, or `upstreamHost`.
   *
   * @default - left out of the manifest
   */
  readonly passHost?: PassHost;

  /**
   * The Host header for `passHost: rewrite`.
   *
   * @default - left out of the manifest
   */
  readonly upstreamHost?: string;

  /**
   * Takes the nodes from a service registry.
   *
   * @default - left out of the manifest
   */
  readonly discovery?: Discovery;

  /**
   * Settings by port. An entry inherits only `timeout`, `healthCheck`, `tlsSecret` and `discovery`.
   *
   * @default - left out of the manifest
   */
  readonly portLevelSettings?: PortLevelSettings[];
}

/** Properties of `ApisixUpstream`. */
export interface ApisixUpstreamProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * How to call the nodes.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixUpstreamSpec;
}

/** A caller with a credential. APISIX knows it as `namespace_name`, on every route of the gateway. */
export class ApisixConsumer extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixConsumer' };

  constructor(scope: constructs.Construct, id: string, props: ApisixConsumerProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixConsumer', props));
  }
}

/** A Secret with the same keys as `value`, which wins if both are given. */
export interface LocalSecret {
  /**
   * A Secret in the consumer's namespace.
   *
   * @default ""
   */
  readonly name?: string;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface KeyAuthValue {
  /** The API key. */
  readonly key: string;
}

/** An API key. */
export interface ConsumerKeyAuth {
  /**
   * A Secret with the same keys as `value`, which wins if both are given.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: KeyAuthValue;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface BasicAuthValue {
  /** The user name. */
  readonly username: string;

  /** The password. */
  readonly password: string;
}

/** A user name and password. */
export interface ConsumerBasicAuth {
  /**
   * A Secret with the same keys as `value`, which wins if both are given.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: BasicAuthValue;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface JwtAuthValue {
  /** The value of the token's `key` claim. */
  readonly key: string;

  /**
   * The shared secret, for the HS algorithms.
   *
   * @default - left out of the manifest
   */
  readonly secret?: string;

  /**
   * The public key in PEM, for the other algorithms.
   *
   * Written as `public_key`.
   *
   * @default - left out of the manifest
   */
  readonly publicKey?: string;

  /**
   * APISIX does not use it.
   *
   * Written as `private_key`.
   *
   * @default - left out of the manifest
   */
  readonly privateKey?: string;

  /**
   * The signature algorithm. Without it, HS256.
   *
   * @default - left out of the manifest
   */
  readonly algorithm?: string;

  /**
   * A token's lifetime in seconds. Without it, 86400.
   *
   * @default - left out of the manifest
   */
  readonly exp?: number;

  /**
   * Whether `secret` is in base64.
   *
   * Written as `base64_secret`.
   *
   * @default - left out of the manifest
   */
  readonly base64Secret?: boolean;

  /**
   * The clock difference to allow, in seconds.
   *
   * Written as `lifetime_grace_period`.
   *
   * @default - left out of the manifest
   */
  readonly lifetimeGracePeriod?: number;
}

/** A key that verifies JSON Web Tokens. */
export interface ConsumerJwtAuth {
  /**
   * A Secret with the same keys as `value`, which wins if both are given.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: JwtAuthValue;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface WolfRbacValue {
  /**
   * The Wolf server's URL.
   *
   * @default - left out of the manifest
   */
  readonly server?: string;

  /**
   * The application's id in Wolf.
   *
   * @default - left out of the manifest
   */
  readonly appid?: string;

  /**
   * The start of the names of the headers that describe the user.
   *
   * Written as `header_prefix`.
   *
   * @default - left out of the manifest
   */
  readonly headerPrefix?: string;
}

/** An application in Wolf. */
export interface ConsumerWolfRbac {
  /**
   * A Secret with the same keys as `value`, which wins if both are given.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: WolfRbacValue;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface HmacAuthValue {
  /**
   * The name by which a signature refers to the key.
   *
   * Written as `key_id`.
   *
   * @default - left out of the manifest
   */
  readonly keyId?: string;

  /**
   * The signing key.
   *
   * Written as `secret_key`.
   */
  readonly secretKey: string;

  /**
   * The former name of `key_id`. APISIX refuses it.
   *
   * Written as `access_key`.
   *
   * @default - left out of the manifest
   */
  readonly accessKey?: string;

  /**
   * Deprecated: APISIX ignores it.
   *
   * @default - left out of the manifest
   */
  readonly algorithm?: string;

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `clock_skew`.
   *
   * @default - left out of the manifest
   */
  readonly clockSkew?: number;

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `signed_headers`.
   *
   * @default - left out of the manifest
   */
  readonly signedHeaders?: string[];

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `keep_headers`.
   *
   * @default - left out of the manifest
   */
  readonly keepHeaders?: boolean;

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `encode_uri_params`.
   *
   * @default - left out of the manifest
   */
  readonly encodeUriParams?: boolean;

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `validate_request_body`.
   *
   * @default - left out of the manifest
   */
  readonly validateRequestBody?: boolean;

  /**
   * Deprecated: APISIX ignores it.
   *
   * Written as `max_req_body`.
   *
   * @default - left out of the manifest
   */
  readonly maxReqBody?: number;
}

/** A key that verifies signed requests. */
export interface ConsumerHmacAuth {
  /**
   * A Secret with the same keys as `value`, which wins if both are given.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: HmacAuthValue;
}

/** The credential in plain text. Prefer `secretRef`. */
export interface LdapAuthValue {
  /**
   * The user's distinguished name.
   *
   * Written as `user_dn`.
   */
  readonly userDn: string;
}

/** A user of a directory. */
export interface ConsumerLdapAuth {
  /** A Secret with the same keys as `value`, which wins if both are given. */
  readonly secretRef: LocalSecret;

  /**
   * The credential in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly value?: LdapAuthValue;
}

/** The credential. Only the first method that is present counts. */
export interface AuthParameter {
  /**
   * An API key.
   *
   * @default - left out of the manifest
   */
  readonly keyAuth?: ConsumerKeyAuth;

  /**
   * A user name and password.
   *
   * @default - left out of the manifest
   */
  readonly basicAuth?: ConsumerBasicAuth;

  /**
   * A key that verifies JSON Web Tokens.
   *
   * @default - left out of the manifest
   */
  readonly jwtAuth?: ConsumerJwtAuth;

  /**
   * An application in Wolf.
   *
   * Written as `wolfRBAC`.
   *
   * @default - left out of the manifest
   */
  readonly wolfRbac?: ConsumerWolfRbac;

  /**
   * A key that verifies signed requests.
   *
   * @default - left out of the manifest
   */
  readonly hmacAuth?: ConsumerHmacAuth;

  /**
   * A user of a directory.
   *
   * @default - left out of the manifest
   */
  readonly ldapAuth?: ConsumerLdapAuth;
}

/** The credential and plugins. */
export interface ApisixConsumerSpec {
  /**
   * The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /**
   * The credential. Only the first method that is present counts.
   *
   * @default - left out of the manifest
   */
  readonly authParameter?: AuthParameter;

  /**
   * Plugins for this caller. Each replaces the route's plugin of the same name.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: ApisixPlugin[];
}

/** Properties of `ApisixConsumer`. */
export interface ApisixConsumerProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The credential and plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixConsumerSpec;
}

/** Plugins that ApisixRoutes and Ingresses can share. */
export class ApisixPluginConfig extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixPluginConfig' };

  constructor(scope: constructs.Construct, id: string, props: ApisixPluginConfigProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixPluginConfig', props));
  }
}

/** The plugins. */
export interface ApisixPluginConfigSpec {
  /**
   * The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /** Copied into each rule that names this object. */
  readonly plugins: ApisixPlugin[];
}

/** Properties of `ApisixPluginConfig`. */
export interface ApisixPluginConfigProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixPluginConfigSpec;
}

/** Plugins for every HTTP request of the gateway, in all namespaces. */
export class ApisixGlobalRule extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixGlobalRule' };

  constructor(scope: constructs.Construct, id: string, props: ApisixGlobalRuleProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixGlobalRule', props));
  }
}

/** The plugins. */
export interface ApisixGlobalRuleSpec {
  /**
   * The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /** They run besides a route's own. Name each plugin in one global rule only. */
  readonly plugins: ApisixPlugin[];
}

/** Properties of `ApisixGlobalRule`. */
export interface ApisixGlobalRuleProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixGlobalRuleSpec;
}

/** A certificate for some hosts. It neither redirects nor blocks plain HTTP. */
export class ApisixTls extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixTls' };

  constructor(scope: constructs.Construct, id: string, props: ApisixTlsProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ApisixTls', props));
  }
}

/** Makes a client certificate compulsory over HTTPS. Plain HTTP stays open. */
export interface MutualTls {
  /**
   * The authority: the first of `cert`, `tls.crt` and `ca.crt` in this Secret.
   *
   * @default - left out of the manifest
   */
  readonly caSecret?: ApisixSecret;

  /**
   * The longest chain of certificates to accept.
   *
   * @default - left out of the manifest
   */
  readonly depth?: number;

  /**
   * Patterns of the paths that need no client certificate.
   *
   * Written as `skip_mtls_uri_regex`.
   *
   * @default - left out of the manifest
   */
  readonly skipMtlsUriRegex?: string[];
}

/** The hosts and their certificate. */
export interface ApisixTlsSpec {
  /**
   * The IngressClass that leads to the gateway. Without it, only a default class of APISIX's controller will do.
   *
   * @default - left out of the manifest
   */
  readonly ingressClassName?: string;

  /** The server names. A wildcard covers one label. */
  readonly hosts: string[];

  /** Holds `tls.crt` and `tls.key`, or `cert` and `key`. */
  readonly secret: ApisixSecret;

  /**
   * Makes a client certificate compulsory over HTTPS. Plain HTTP stays open.
   *
   * @default - left out of the manifest
   */
  readonly client?: MutualTls;
}

/** Properties of `ApisixTls`. */
export interface ApisixTlsProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The hosts and their certificate.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ApisixTlsSpec;
}

/** How Ingresses and Gateway API routes call a Service. ApisixRoutes never read it. */
export class BackendTrafficPolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'BackendTrafficPolicy' };

  constructor(scope: constructs.Construct, id: string, props: BackendTrafficPolicyProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'BackendTrafficPolicy', props));
  }
}

/** An object in the policy's own namespace. */
export interface PolicyTarget {
  /** The API group; empty for a Service. */
  readonly group: string;

  /** The target's kind. */
  readonly kind: string;

  /** The target's name. */
  readonly name: string;

  /**
   * The name of one of a Service's ports, or of one of an HTTPRoute's rules.
   *
   * @default - left out of the manifest
   */
  readonly sectionName?: string;
}

/** Timeouts, in whole seconds from 1s. */
export interface BackendTimeout {
  /**
   * Time to open the connection, such as `5s`.
   *
   * @default "60s"
   */
  readonly connect?: string;

  /**
   * Longest pause while the request is sent.
   *
   * @default "60s"
   */
  readonly send?: string;

  /**
   * Longest pause while the response is read.
   *
   * @default "60s"
   */
  readonly read?: string;
}

/** When a node counts as unhealthy. */
export interface BackendActiveUnhealthy {
  /**
   * The statuses that count as a failure, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many such statuses make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly httpFailures?: number;

  /**
   * How many failed connections make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly tcpFailures?: number;

  /**
   * How many timeouts make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly timeouts?: number;

  /**
   * The time between probes of a node in this state: `1s` or more.
   *
   * @default - left out of the manifest
   */
  readonly interval?: string;
}

/** Probes that APISIX sends. */
export interface BackendActiveHealthCheck {
  /**
   * The protocol that is judged.
   *
   * @default "http"
   */
  readonly type?: HealthCheckType;

  /**
   * The probe's timeout, such as `5s`.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: string;

  /**
   * How many nodes are probed at once.
   *
   * @default - left out of the manifest
   */
  readonly concurrency?: number;

  /**
   * The probe's Host header.
   *
   * @default - left out of the manifest
   */
  readonly host?: string;

  /**
   * The port to probe, if not the node's own.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * The path to probe.
   *
   * @default - left out of the manifest
   */
  readonly httpPath?: string;

  /**
   * Probes always verify certificates: false has no effect.
   *
   * Written as `strictTLS`.
   *
   * @default - left out of the manifest
   */
  readonly strictTls?: boolean;

  /**
   * Leave this out: with it, the sync is refused for the whole gateway.
   *
   * @default - left out of the manifest
   */
  readonly requestHeaders?: string[];

  /**
   * When a node counts as healthy.
   *
   * @default - left out of the manifest
   */
  readonly healthy?: ActiveHealthy;

  /**
   * When a node counts as unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly unhealthy?: BackendActiveUnhealthy;
}

/** When a node counts as unhealthy. */
export interface BackendPassiveUnhealthy {
  /**
   * The statuses that count as a failure, from 200 to 599.
   *
   * @default - left out of the manifest
   */
  readonly httpCodes?: number[];

  /**
   * How many such statuses make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly httpFailures?: number;

  /**
   * How many failed connections make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly tcpFailures?: number;

  /**
   * How many timeouts make a node unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly timeouts?: number;
}

/** Judges nodes by their answers to real requests. */
export interface BackendPassiveHealthCheck {
  /**
   * The protocol that is judged.
   *
   * @default "http"
   */
  readonly type?: HealthCheckType;

  /**
   * When a node counts as healthy.
   *
   * @default - left out of the manifest
   */
  readonly healthy?: PassiveHealthy;

  /**
   * When a node counts as unhealthy.
   *
   * @default - left out of the manifest
   */
  readonly unhealthy?: BackendPassiveUnhealthy;
}

/** Takes failing nodes out of rotation. */
export interface BackendHealthCheck {
  /** Probes that APISIX sends. */
  readonly active: BackendActiveHealthCheck;

  /**
   * Judges nodes by their answers to real requests.
   *
   * @default - left out of the manifest
   */
  readonly passive?: BackendPassiveHealthCheck;
}

/** The Services, and how to call them. */
export interface BackendTrafficPolicySpec {
  /** The Services, or single ports of them. */
  readonly targetRefs: PolicyTarget[];

  /**
   * The protocol spoken to the nodes. It overrides the port's `appProtocol`, even when it is left out.
   *
   * @default "http"
   */
  readonly scheme?: UpstreamScheme;

  /**
   * How a node is picked.
   *
   * @default - left out of the manifest
   */
  readonly loadbalancer?: LoadBalancer;

  /**
   * Further attempts after a connection error or timeout, never after a status. Without it, one for each other
   * node.
   *
   * @default - left out of the manifest
   */
  readonly retries?: number;

  /**
   * Timeouts, in whole seconds from 1s.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: BackendTimeout;

  /**
   * The Host header that nodes get: the client's, the node's own name, or `upstreamHost`.
   *
   * @default "pass"
   */
  readonly passHost?: PassHost;

  /**
   * The Host header for `passHost: rewrite`.
   *
   * @default - left out of the manifest
   */
  readonly upstreamHost?: string;

  /**
   * Takes failing nodes out of rotation.
   *
   * @default - left out of the manifest
   */
  readonly healthCheck?: BackendHealthCheck;
}

/** Properties of `BackendTrafficPolicy`. */
export interface BackendTrafficPolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The Services, and how to call them.
   *
   * @default - left out of the manifest
   */
  readonly spec?: BackendTrafficPolicySpec;
}

/** A caller with any number of credentials. APISIX knows it as `namespace_name`. */
export class Consumer extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'Consumer' };

  constructor(scope: constructs.Construct, id: string, props: ConsumerProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'Consumer', props));
  }
}

/** A Gateway. The Consumer is valid on every route of its GatewayProxy. */
export interface GatewayRef {
  /** The Gateway's name. */
  readonly name: string;

  /**
   * Its namespace, if not the Consumer's.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;

  /**
   * Its API group.
   *
   * @default "gateway.networking.k8s.io"
   */
  readonly group?: string;

  /**
   * Its kind.
   *
   * @default "Gateway"
   */
  readonly kind?: string;
}

/** The plugin that checks it. */
export enum CredentialType {
  /** Written as `"jwt-auth"`. */
  JWT_AUTH = "jwt-auth",
  /** Written as `"basic-auth"`. */
  BASIC_AUTH = "basic-auth",
  /** Written as `"key-auth"`. */
  KEY_AUTH = "key-auth",
  /** Written as `"hmac-auth"`. */
  HMAC_AUTH = "hmac-auth",
}

/** A Secret whose entries become the fields of `config`. */
export interface CredentialSecret {
  /** The Secret's name. */
  readonly name: string;

  /**
   * Its namespace, if not the Consumer's. Another one needs a ReferenceGrant.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;
}

/** One way for the caller to authenticate. */
export interface ConsumerCredential {
  /** The plugin that checks it. */
  readonly type: CredentialType;

  /**
   * Unique in the Consumer. Always give it: without it, the sync is refused for the whole gateway.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * The consumer's side of the plugin's settings, in plain text. Prefer `secretRef`.
   *
   * @default - left out of the manifest
   */
  readonly config?: any;

  /**
   * A Secret whose entries become the fields of `config`.
   *
   * @default - left out of the manifest
   */
  readonly secretRef?: CredentialSecret;
}

/** A plugin of a v1alpha1 kind. It has no switch, and is always on. */
export interface Plugin {
  /** The plugin's name, such as `limit-count`. */
  readonly name: string;

  /**
   * The plugin's settings. The API server does not check them; APISIX does.
   *
   * @default - left out of the manifest
   */
  readonly config?: any;
}

/** The credentials and plugins. */
export interface ConsumerSpec {
  /**
   * A Gateway. The Consumer is valid on every route of its GatewayProxy.
   *
   * @default - left out of the manifest
   */
  readonly gatewayRef?: GatewayRef;

  /**
   * The credentials, of any mix of types.
   *
   * @default - left out of the manifest
   */
  readonly credentials?: ConsumerCredential[];

  /**
   * Plugins for this caller. Each replaces the route's plugin of the same name.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: Plugin[];
}

/** Properties of `Consumer`. */
export interface ConsumerProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The credentials and plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: ConsumerSpec;
}

/** One APISIX installation. IngressClasses and Gateways that refer to it share all their routes. */
export class GatewayProxy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'GatewayProxy' };

  constructor(scope: constructs.Construct, id: string, props: GatewayProxyProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'GatewayProxy', props));
  }
}

/** The kind. */
export enum ProviderType {
  /** Written as `"ControlPlane"`. */
  CONTROL_PLANE = "ControlPlane",
}

/** The Service of the Admin API, reached over plain HTTP. */
export interface ControlPlaneService {
  /** A Service in the GatewayProxy's namespace. */
  readonly name: string;

  /**
   * The port, usually 9180. It has no default, so always give it.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;
}

/** The method. */
export enum ControlPlaneAuthType {
  /** Written as `"AdminKey"`. */
  ADMIN_KEY = "AdminKey",
}

/** An entry of a Secret. */
export interface SecretKeyRef {
  /** A Secret in the GatewayProxy's namespace. */
  readonly name: string;

  /** The entry that holds the admin key. */
  readonly key: string;
}

/** Where the key is kept. */
export interface AdminKeySource {
  /**
   * An entry of a Secret.
   *
   * @default - left out of the manifest
   */
  readonly secretKeyRef?: SecretKeyRef;
}

/** The key of the Admin API. */
export interface AdminKey {
  /**
   * The key in plain text. Prefer `valueFrom`.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;

  /**
   * Where the key is kept.
   *
   * @default - left out of the manifest
   */
  readonly valueFrom?: AdminKeySource;
}

/** How the controller authenticates. */
export interface ControlPlaneAuth {
  /** The method. */
  readonly type: ControlPlaneAuthType;

  /**
   * The key of the Admin API.
   *
   * @default - left out of the manifest
   */
  readonly adminKey?: AdminKey;
}

/** The Admin API. */
export interface ControlPlane {
  /**
   * Base URLs of the Admin API, with no path.
   *
   * @default - left out of the manifest
   */
  readonly endpoints?: string[];

  /**
   * The Service of the Admin API, reached over plain HTTP.
   *
   * @default - left out of the manifest
   */
  readonly service?: ControlPlaneService;

  /**
   * `apisix` or `apisix-standalone`; it cannot change later. Without it, the controller's setting.
   *
   * @default - left out of the manifest
   */
  readonly mode?: string;

  /**
   * Whether the Admin API's certificate is verified. Without it, it is not.
   *
   * @default - left out of the manifest
   */
  readonly tlsVerify?: boolean;

  /** How the controller authenticates. */
  readonly auth: ControlPlaneAuth;
}

/** Where the controller writes the configuration. */
export interface Provider {
  /** The kind. */
  readonly type: ProviderType;

  /**
   * The Admin API.
   *
   * @default - left out of the manifest
   */
  readonly controlPlane?: ControlPlane;
}

/** A plugin for every HTTP request of the gateway. */
export interface GatewayProxyPlugin {
  /**
   * The plugin's name, such as `limit-count`.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * The plugin runs only if this is true.
   *
   * @default - left out of the manifest
   */
  readonly enabled?: boolean;

  /**
   * The plugin's settings. The API server does not check them; APISIX does.
   *
   * @default - left out of the manifest
   */
  readonly config?: any;
}

/** The installation. */
export interface GatewayProxySpec {
  /** Where the controller writes the configuration. */
  readonly provider: Provider;

  /**
   * Global plugins.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: GatewayProxyPlugin[];

  /**
   * Settings that all instances of a plugin share, by plugin name.
   *
   * @default - left out of the manifest
   */
  readonly pluginMetadata?: { [key: string]: any };

  /**
   * Addresses for the status of Ingresses and Gateways.
   *
   * @default - left out of the manifest
   */
  readonly statusAddress?: string[];

  /**
   * A Service, as `namespace/name`, whose address goes into the status of Ingresses.
   *
   * @default - left out of the manifest
   */
  readonly publishService?: string;
}

/** Properties of `GatewayProxy`. */
export interface GatewayProxyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The installation.
   *
   * @default - left out of the manifest
   */
  readonly spec?: GatewayProxySpec;
}

/** More match conditions, and a priority, for HTTPRoutes and Ingresses. */
export class HttpRoutePolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'HTTPRoutePolicy' };

  constructor(scope: constructs.Construct, id: string, props: HttpRoutePolicyProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'HttpRoutePolicy', props));
  }
}

/** The routes and their conditions. */
export interface HttpRoutePolicySpec {
  /** The HTTPRoutes, single rules of them, or Ingresses. */
  readonly targetRefs: PolicyTarget[];

  /**
   * Replaces an HTTPRoute's computed priority, which is far larger. Without it, 0.
   *
   * @default - left out of the manifest
   */
  readonly priority?: number;

  /**
   * APISIX expressions that must all hold, made of strings and lists only.
   *
   * @default - left out of the manifest
   */
  readonly vars?: any[];
}

/** Properties of `HttpRoutePolicy`. */
export interface HttpRoutePolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The routes and their conditions.
   *
   * @default - left out of the manifest
   */
  readonly spec?: HttpRoutePolicySpec;
}

/** Stream plugins for TCPRoutes, UDPRoutes and TLSRoutes. Only the oldest policy of a route counts. */
export class L4RoutePolicy extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'L4RoutePolicy' };

  constructor(scope: constructs.Construct, id: string, props: L4RoutePolicyProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'L4RoutePolicy', props));
  }
}

/** The routes and their plugins. */
export interface L4RoutePolicySpec {
  /** The TCPRoutes, UDPRoutes or TLSRoutes. One with a `sectionName` is ignored. */
  readonly targetRefs: PolicyTarget[];

  /**
   * Stream plugins, such as `ip-restriction`.
   *
   * @default - left out of the manifest
   */
  readonly plugins?: Plugin[];
}

/** Properties of `L4RoutePolicy`. */
export interface L4RoutePolicyProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The routes and their plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: L4RoutePolicySpec;
}

/** Plugins for the HTTPRoutes and GRPCRoutes of its namespace, through an `ExtensionRef` filter. */
export class PluginConfig extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'apisix.apache.org/v1alpha1', kind: 'PluginConfig' };

  constructor(scope: constructs.Construct, id: string, props: PluginConfigProps = {}) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'PluginConfig', props));
  }
}

/** The plugins. */
export interface PluginConfigSpec {
  /** Added to each rule that refers to this object. */
  readonly plugins: Plugin[];
}

/** Properties of `PluginConfig`. */
export interface PluginConfigProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /**
   * The plugins.
   *
   * @default - left out of the manifest
   */
  readonly spec?: PluginConfigSpec;
}
