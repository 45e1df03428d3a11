// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { apiObjectProps } from '../../../manifests/l1';
import { L1_KINDS } from './l1-sources';

/** A proxy with an address and listeners. */
export class Gateway extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'Gateway' };

  constructor(scope: constructs.Construct, id: string, props: GatewayProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'Gateway', props));
  }
}

/** Whether TLS ends at the gateway or at the backend. */
export enum TlsMode {
  /** Written as `"Terminate"`. */
  TERMINATE = "Terminate",
  /** Written as `"Passthrough"`. */
  PASSTHROUGH = "Passthrough",
}

/** A Secret with `tls.crt` and `tls.key`. */
export interface SecretReference {
  /**
   * The API group; empty for the core group.
   *
   * @default ""
   */
  readonly group?: string;

  /**
   * The kind of object.
   *
   * @default "Secret"
   */
  readonly kind?: string;

  /** The name of the object. */
  readonly name: string;

  /**
   * Its namespace, if not that of the object which refers to it.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;
}

/** For the protocols `HTTPS` and `TLS`. */
export interface ListenerTls {
  /**
   * Whether TLS ends at the gateway or at the backend.
   *
   * @default "Terminate"
   */
  readonly mode?: TlsMode;

  /**
   * The certificates to serve.
   *
   * @default - left out of the manifest
   */
  readonly certificateRefs?: SecretReference[];

  /**
   * The gateway's own settings.
   *
   * @default - left out of the manifest
   */
  readonly options?: { [key: string]: string };
}

/** Which namespaces. */
export enum RouteNamespacesFrom {
  /** Written as `"All"`. */
  ALL = "All",
  /** Written as `"Selector"`. */
  SELECTOR = "Selector",
  /** Written as `"Same"`. */
  SAME = "Same",
}

/** A condition on one label. */
export interface LabelRequirement {
  /** The label. */
  readonly key: string;

  /** `In`, `NotIn`, `Exists` or `DoesNotExist`. */
  readonly operator: string;

  /**
   * The values, for `In` and `NotIn`.
   *
   * @default - left out of the manifest
   */
  readonly values?: string[];
}

/** The namespaces, when `from` is `Selector`. */
export interface LabelSelector {
  /**
   * Labels that a namespace must have.
   *
   * @default - left out of the manifest
   */
  readonly matchLabels?: { [key: string]: string };

  /**
   * Conditions that its labels must meet.
   *
   * @default - left out of the manifest
   */
  readonly matchExpressions?: LabelRequirement[];
}

/** Where they may be. */
export interface RouteNamespaces {
  /**
   * Which namespaces.
   *
   * @default "Same"
   */
  readonly from?: RouteNamespacesFrom;

  /**
   * The namespaces, when `from` is `Selector`.
   *
   * @default - left out of the manifest
   */
  readonly selector?: LabelSelector;
}

/** A kind of route. */
export interface RouteKind {
  /**
   * The API group; empty for the core group.
   *
   * @default "gateway.networking.k8s.io"
   */
  readonly group?: string;

  /** The kind of object. */
  readonly kind: string;
}

/** The routes that may attach. */
export interface AllowedRoutes {
  /**
   * Where they may be.
   *
   * @default {"from":"Same"}
   */
  readonly namespaces?: RouteNamespaces;

  /**
   * Their kinds. Without any, those that fit the protocol.
   *
   * @default - left out of the manifest
   */
  readonly kinds?: RouteKind[];
}

/** A port, a protocol and a host that routes attach to. */
export interface Listener {
  /** What a route's `sectionName` calls it. */
  readonly name: string;

  /** The port to listen on. */
  readonly port: number;

  /** `HTTP`, `HTTPS`, `TLS`, `TCP` or `UDP`. */
  readonly protocol: string;

  /**
   * The host that it is for; `*.` at the start stands for one label or more. Without it, any.
   *
   * @default - left out of the manifest
   */
  readonly hostname?: string;

  /**
   * For the protocols `HTTPS` and `TLS`.
   *
   * @default - left out of the manifest
   */
  readonly tls?: ListenerTls;

  /**
   * The routes that may attach.
   *
   * @default {"namespaces":{"from":"Same"}}
   */
  readonly allowedRoutes?: AllowedRoutes;
}

/** An address to ask for. */
export interface GatewayAddress {
  /**
   * `IPAddress`, `Hostname` or `NamedAddress`.
   *
   * @default "IPAddress"
   */
  readonly type?: string;

  /**
   * The address.
   *
   * @default - left out of the manifest
   */
  readonly value?: string;
}

/** Which namespaces. */
export enum ListenerSetsFrom {
  /** Written as `"All"`. */
  ALL = "All",
  /** Written as `"Selector"`. */
  SELECTOR = "Selector",
  /** Written as `"Same"`. */
  SAME = "Same",
  /** Written as `"None"`. */
  NONE = "None",
}

/** Where they may be. */
export interface ListenerNamespaces {
  /**
   * Which namespaces.
   *
   * @default "None"
   */
  readonly from?: ListenerSetsFrom;

  /**
   * The namespaces, when `from` is `Selector`.
   *
   * @default - left out of the manifest
   */
  readonly selector?: LabelSelector;
}

/** The ListenerSets that may add listeners. */
export interface AllowedListeners {
  /**
   * Where they may be.
   *
   * @default {"from":"None"}
   */
  readonly namespaces?: ListenerNamespaces;
}

/** An object with the controller's own settings. */
export interface LocalReference {
  /** The API group; empty for the core group. */
  readonly group: string;

  /** The kind of object. */
  readonly kind: string;

  /** The name of the object. */
  readonly name: string;
}

/** Settings for the objects that the controller makes. */
export interface GatewayInfrastructure {
  /**
   * Labels to put on them.
   *
   * @default - left out of the manifest
   */
  readonly labels?: { [key: string]: string };

  /**
   * Annotations to put on them.
   *
   * @default - left out of the manifest
   */
  readonly annotations?: { [key: string]: string };

  /**
   * An object with the controller's own settings.
   *
   * @default - left out of the manifest
   */
  readonly parametersRef?: LocalReference;
}

/** A ConfigMap with `ca.crt`. */
export interface ObjectReference {
  /** The API group; empty for the core group. */
  readonly group: string;

  /** The kind of object. */
  readonly kind: string;

  /** The name of the object. */
  readonly name: string;

  /**
   * Its namespace, if not that of the object which refers to it.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;
}

/** Whether a client without a valid certificate is let in. */
export enum ClientValidationMode {
  /** Written as `"AllowValidOnly"`. */
  ALLOW_VALID_ONLY = "AllowValidOnly",
  /** Written as `"AllowInsecureFallback"`. */
  ALLOW_INSECURE_FALLBACK = "AllowInsecureFallback",
}

/** How clients' certificates are checked. Without it, they are not. */
export interface ClientValidation {
  /** The authorities. */
  readonly caCertificateRefs: ObjectReference[];

  /**
   * Whether a client without a valid certificate is let in.
   *
   * @default "AllowValidOnly"
   */
  readonly mode?: ClientValidationMode;
}

/** For every other HTTPS listener. */
export interface ClientTls {
  /**
   * How clients' certificates are checked. Without it, they are not.
   *
   * @default - left out of the manifest
   */
  readonly validation?: ClientValidation;
}

/** The settings of one port. */
export interface PortTls {
  /** The port. */
  readonly port: number;

  /** Replaces the default whole. */
  readonly tls: ClientTls;
}

/** Between clients and HTTPS listeners. */
export interface FrontendTls {
  /**
   * For every other HTTPS listener.
   *
   * Written as `default`.
   */
  readonly defaults: ClientTls;

  /**
   * Ports with settings of their own.
   *
   * @default - left out of the manifest
   */
  readonly perPort?: PortTls[];
}

/** Between the gateway and backends. */
export interface BackendTls {
  /**
   * The certificate that the gateway shows to backends.
   *
   * @default - left out of the manifest
   */
  readonly clientCertificateRef?: SecretReference;
}

/** Client certificates. */
export interface GatewayTls {
  /**
   * Between clients and HTTPS listeners.
   *
   * @default - left out of the manifest
   */
  readonly frontend?: FrontendTls;

  /**
   * Between the gateway and backends.
   *
   * @default - left out of the manifest
   */
  readonly backend?: BackendTls;
}

/** The class and the listeners. */
export interface GatewaySpec {
  /** The GatewayClass, which decides who runs it. */
  readonly gatewayClassName: string;

  /** The listeners. */
  readonly listeners: Listener[];

  /**
   * Its addresses. Without any, the controller picks one.
   *
   * @default - left out of the manifest
   */
  readonly addresses?: GatewayAddress[];

  /**
   * The ListenerSets that may add listeners.
   *
   * @default - left out of the manifest
   */
  readonly allowedListeners?: AllowedListeners;

  /**
   * Settings for the objects that the controller makes.
   *
   * @default - left out of the manifest
   */
  readonly infrastructure?: GatewayInfrastructure;

  /**
   * Client certificates.
   *
   * @default - left out of the manifest
   */
  readonly tls?: GatewayTls;
}

/** Properties of `Gateway`. */
export interface GatewayProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The class and the listeners. */
  readonly spec: GatewaySpec;
}

/** Hands Gateways to a controller. */
export class GatewayClass extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'GatewayClass' };

  constructor(scope: constructs.Construct, id: string, props: GatewayClassProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'GatewayClass', props));
  }
}

/** The controller and its settings. */
export interface GatewayClassSpec {
  /** The controller that runs them. */
  readonly controllerName: string;

  /**
   * What the class is for.
   *
   * @default - left out of the manifest
   */
  readonly description?: string;

  /**
   * An object with the controller's own settings.
   *
   * @default - left out of the manifest
   */
  readonly parametersRef?: ObjectReference;
}

/** Properties of `GatewayClass`. */
export interface GatewayClassProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** The controller and its settings. */
  readonly spec: GatewayClassSpec;
}

/** Leads HTTP requests from a Gateway's listeners to backends. */
export class HttpRoute extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'HTTPRoute' };

  constructor(scope: constructs.Construct, id: string, props: HttpRouteProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'HttpRoute', props));
  }
}

/** A Gateway or a ListenerSet. */
export interface ParentReference {
  /**
   * The API group; empty for the core group.
   *
   * @default "gateway.networking.k8s.io"
   */
  readonly group?: string;

  /**
   * The kind of object.
   *
   * @default "Gateway"
   */
  readonly kind?: string;

  /** The name of the object. */
  readonly name: string;

  /**
   * Its namespace, if not that of the object which refers to it.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;

  /**
   * Attaches to the listener of this name only.
   *
   * @default - left out of the manifest
   */
  readonly sectionName?: string;

  /**
   * Attaches to the listeners on this port only.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;
}

/** How the path is compared. A prefix is whole segments. */
export enum PathMatchType {
  /** Written as `"Exact"`. */
  EXACT = "Exact",
  /** Written as `"PathPrefix"`. */
  PATH_PREFIX = "PathPrefix",
  /** Written as `"RegularExpression"`. */
  REGULAR_EXPRESSION = "RegularExpression",
}

/** A condition on the path. */
export interface HttpPathMatch {
  /**
   * How the path is compared. A prefix is whole segments.
   *
   * @default "PathPrefix"
   */
  readonly type?: PathMatchType;

  /**
   * The path, without a query.
   *
   * @default "/"
   */
  readonly value?: string;
}

/** The method that the request must have. */
export enum HttpMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"HEAD"`. */
  HEAD = "HEAD",
  /** Written as `"POST"`. */
  POST = "POST",
  /** Written as `"PUT"`. */
  PUT = "PUT",
  /** Written as `"DELETE"`. */
  DELETE = "DELETE",
  /** Written as `"CONNECT"`. */
  CONNECT = "CONNECT",
  /** Written as `"OPTIONS"`. */
  OPTIONS = "OPTIONS",
  /** Written as `"TRACE"`. */
  TRACE = "TRACE",
  /** Written as `"PATCH"`. */
  PATCH = "PATCH",
}

/** How the value is compared. */
export enum ValueMatchType {
  /** Written as `"Exact"`. */
  EXACT = "Exact",
  /** Written as `"RegularExpression"`. */
  REGULAR_EXPRESSION = "RegularExpression",
}

/** A condition on one header. */
export interface HeaderMatch {
  /**
   * How the value is compared.
   *
   * @default "Exact"
   */
  readonly type?: ValueMatchType;

  /** The name of the header. */
  readonly name: string;

  /** The value that it must have. */
  readonly value: string;
}

/** A condition on one query parameter. */
export interface QueryParamMatch {
  /**
   * How the value is compared.
   *
   * @default "Exact"
   */
  readonly type?: ValueMatchType;

  /** The name of the query parameter. */
  readonly name: string;

  /** The value that it must have. */
  readonly value: string;
}

/** Conditions that must all hold. */
export interface HttpMatch {
  /**
   * A condition on the path.
   *
   * @default {"type":"PathPrefix","value":"/"}
   */
  readonly path?: HttpPathMatch;

  /**
   * The method that the request must have.
   *
   * @default - left out of the manifest
   */
  readonly method?: HttpMethod;

  /**
   * Conditions on headers, which must all hold.
   *
   * @default - left out of the manifest
   */
  readonly headers?: HeaderMatch[];

  /**
   * Conditions on query parameters, which must all hold.
   *
   * @default - left out of the manifest
   */
  readonly queryParams?: QueryParamMatch[];
}

/** Which of the other fields is set. */
export enum HttpFilterType {
  /** Written as `"RequestHeaderModifier"`. */
  REQUEST_HEADER_MODIFIER = "RequestHeaderModifier",
  /** Written as `"ResponseHeaderModifier"`. */
  RESPONSE_HEADER_MODIFIER = "ResponseHeaderModifier",
  /** Written as `"RequestMirror"`. */
  REQUEST_MIRROR = "RequestMirror",
  /** Written as `"ExtensionRef"`. */
  EXTENSION_REF = "ExtensionRef",
  /** Written as `"RequestRedirect"`. */
  REQUEST_REDIRECT = "RequestRedirect",
  /** Written as `"URLRewrite"`. */
  URL_REWRITE = "URLRewrite",
  /** Written as `"CORS"`. */
  CORS = "CORS",
}

/** A header. */
export interface HttpHeader {
  /** The header's name, in any case. */
  readonly name: string;

  /** Its value. */
  readonly value: string;
}

/** Changes the request's headers. */
export interface HeaderModifier {
  /**
   * Headers that replace all values of the same name.
   *
   * @default - left out of the manifest
   */
  readonly set?: HttpHeader[];

  /**
   * Headers that follow any values of the same name.
   *
   * @default - left out of the manifest
   */
  readonly add?: HttpHeader[];

  /**
   * The names of headers to take away.
   *
   * @default - left out of the manifest
   */
  readonly remove?: string[];
}

/** Who gets the copies. */
export interface MirrorBackend {
  /**
   * The API group; empty for the core group.
   *
   * @default ""
   */
  readonly group?: string;

  /**
   * The kind of object.
   *
   * @default "Service"
   */
  readonly kind?: string;

  /** The name of the object. */
  readonly name: string;

  /**
   * Its namespace, if not that of the object which refers to it.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;

  /**
   * The Service's port, not a targetPort.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;
}

/** The share of requests to copy, where a percentage is too coarse. */
export interface Fraction {
  /** How many are copied. */
  readonly numerator: number;

  /**
   * Out of how many.
   *
   * @default 100
   */
  readonly denominator?: number;
}

/** Sends copies of requests to another backend, and drops its answers. */
export interface RequestMirror {
  /** Who gets the copies. */
  readonly backendRef: MirrorBackend;

  /**
   * The percentage of requests to copy.
   *
   * @default - left out of the manifest
   */
  readonly percent?: number;

  /**
   * The share of requests to copy, where a percentage is too coarse.
   *
   * @default - left out of the manifest
   */
  readonly fraction?: Fraction;
}

/** The scheme to go to. */
export enum RedirectScheme {
  /** Written as `"http"`. */
  HTTP = "http",
  /** Written as `"https"`. */
  HTTPS = "https",
}

/** What to replace. */
export enum PathModifierType {
  /** Written as `"ReplaceFullPath"`. */
  REPLACE_FULL_PATH = "ReplaceFullPath",
  /** Written as `"ReplacePrefixMatch"`. */
  REPLACE_PREFIX_MATCH = "ReplacePrefixMatch",
}

/** A change to the path. */
export interface PathModifier {
  /** What to replace. */
  readonly type: PathModifierType;

  /**
   * The new path.
   *
   * @default - left out of the manifest
   */
  readonly replaceFullPath?: string;

  /**
   * What takes the place of the prefix that matched.
   *
   * @default - left out of the manifest
   */
  readonly replacePrefixMatch?: string;
}

/** Answers with a redirect. What it does not set stays as requested. */
export interface RequestRedirect {
  /**
   * The scheme to go to.
   *
   * @default - left out of the manifest
   */
  readonly scheme?: RedirectScheme;

  /**
   * The host to go to.
   *
   * @default - left out of the manifest
   */
  readonly hostname?: string;

  /**
   * The port to go to. Without it, the usual port of `scheme`, or else the listener's.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * A change to the path.
   *
   * @default - left out of the manifest
   */
  readonly path?: PathModifier;

  /**
   * The status of the answer.
   *
   * One of 301, 302, 303, 307, 308.
   *
   * @default 302
   */
  readonly statusCode?: number;
}

/** Changes the host or the path on the way to the backend. */
export interface UrlRewrite {
  /**
   * The Host that the backend sees.
   *
   * @default - left out of the manifest
   */
  readonly hostname?: string;

  /**
   * A change to the path.
   *
   * @default - left out of the manifest
   */
  readonly path?: PathModifier;
}

export enum CorsMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"HEAD"`. */
  HEAD = "HEAD",
  /** Written as `"POST"`. */
  POST = "POST",
  /** Written as `"PUT"`. */
  PUT = "PUT",
  /** Written as `"DELETE"`. */
  DELETE = "DELETE",
  /** Written as `"CONNECT"`. */
  CONNECT = "CONNECT",
  /** Written as `"OPTIONS"`. */
  OPTIONS = "OPTIONS",
  /** Written as `"TRACE"`. */
  TRACE = "TRACE",
  /** Written as `"PATCH"`. */
  PATCH = "PATCH",
  /** Written as `"*"`. */
  STAR = "*",
}

/** Answers preflights, and adds CORS headers to responses. */
export interface CorsFilter {
  /**
   * Origins with their scheme, such as `https://*.example.com`; or `*`.
   *
   * @default - left out of the manifest
   */
  readonly allowOrigins?: string[];

  /**
   * Methods that scripts may use.
   *
   * @default - left out of the manifest
   */
  readonly allowMethods?: CorsMethod[];

  /**
   * Headers that scripts may send; or `*`.
   *
   * @default - left out of the manifest
   */
  readonly allowHeaders?: string[];

  /**
   * Headers that scripts may read.
   *
   * @default - left out of the manifest
   */
  readonly exposeHeaders?: string[];

  /**
   * Whether browsers may send cookies and other credentials.
   *
   * @default - left out of the manifest
   */
  readonly allowCredentials?: boolean;

  /**
   * For how many seconds a preflight holds.
   *
   * @default 5
   */
  readonly maxAge?: number;
}

/** One thing to do to a request or its response. */
export interface HttpFilter {
  /** Which of the other fields is set. */
  readonly type: HttpFilterType;

  /**
   * Changes the request's headers.
   *
   * @default - left out of the manifest
   */
  readonly requestHeaderModifier?: HeaderModifier;

  /**
   * Changes the response's headers.
   *
   * @default - left out of the manifest
   */
  readonly responseHeaderModifier?: HeaderModifier;

  /**
   * Sends copies of requests to another backend, and drops its answers.
   *
   * @default - left out of the manifest
   */
  readonly requestMirror?: RequestMirror;

  /**
   * A filter of the gateway's own.
   *
   * @default - left out of the manifest
   */
  readonly extensionRef?: LocalReference;

  /**
   * Answers with a redirect. What it does not set stays as requested.
   *
   * @default - left out of the manifest
   */
  readonly requestRedirect?: RequestRedirect;

  /**
   * Changes the host or the path on the way to the backend.
   *
   * @default - left out of the manifest
   */
  readonly urlRewrite?: UrlRewrite;

  /**
   * Answers preflights, and adds CORS headers to responses.
   *
   * @default - left out of the manifest
   */
  readonly cors?: CorsFilter;
}

/** A backend. */
export interface HttpBackend {
  /**
   * The API group; empty for the core group.
   *
   * @default ""
   */
  readonly group?: string;

  /**
   * The kind of object.
   *
   * @default "Service"
   */
  readonly kind?: string;

  /** The name of the object. */
  readonly name: string;

  /**
   * Its namespace, if not that of the object which refers to it.
   *
   * @default - left out of the manifest
   */
  readonly namespace?: string;

  /**
   * The Service's port, not a targetPort.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /**
   * Its share of the traffic, against the rule's other backends.
   *
   * @default 1
   */
  readonly weight?: number;

  /**
   * Filters, in running order.
   *
   * @default - left out of the manifest
   */
  readonly filters?: HttpFilter[];
}

/** How long to wait before answering 504. */
export interface HttpTimeouts {
  /**
   * For the whole request, retries included, such as `1m30s`. `0s` means no limit.
   *
   * @default - left out of the manifest
   */
  readonly request?: string;

  /**
   * For one attempt. `0s` means no limit.
   *
   * @default - left out of the manifest
   */
  readonly backendRequest?: string;
}

/** When to try again. Only the experimental CRDs have this field. */
export interface HttpRetry {
  /**
   * The statuses that are retried.
   *
   * @default - left out of the manifest
   */
  readonly codes?: number[];

  /**
   * How many attempts may follow the first.
   *
   * @default - left out of the manifest
   */
  readonly attempts?: number;

  /**
   * The least wait between attempts.
   *
   * @default - left out of the manifest
   */
  readonly backoff?: string;
}

/** What carries the session. */
export enum SessionCarrier {
  /** Written as `"Cookie"`. */
  COOKIE = "Cookie",
  /** Written as `"Header"`. */
  HEADER = "Header",
}

/** Whether the cookie outlives the browser session. */
export enum CookieLifetime {
  /** Written as `"Permanent"`. */
  PERMANENT = "Permanent",
  /** Written as `"Session"`. */
  SESSION = "Session",
}

/** The cookie's settings. */
export interface SessionCookie {
  /**
   * Whether the cookie outlives the browser session.
   *
   * @default "Session"
   */
  readonly lifetimeType?: CookieLifetime;
}

/** Keeps a client on one pod. Only the experimental CRDs have this field. */
export interface SessionPersistence {
  /**
   * What carries the session.
   *
   * @default "Cookie"
   */
  readonly type?: SessionCarrier;

  /**
   * The name of the cookie or the header.
   *
   * @default - left out of the manifest
   */
  readonly sessionName?: string;

  /**
   * How long a session lasts.
   *
   * @default - left out of the manifest
   */
  readonly absoluteTimeout?: string;

  /**
   * How long a session lasts without a request.
   *
   * @default - left out of the manifest
   */
  readonly idleTimeout?: string;

  /**
   * The cookie's settings.
   *
   * @default - left out of the manifest
   */
  readonly cookieConfig?: SessionCookie;
}

/** Which requests to take, and what to do with them. */
export interface HttpRule {
  /**
   * A name for the rule, unique in the route.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;

  /**
   * The rule takes a request that fits any of these.
   *
   * @default [{"path":{"type":"PathPrefix","value":"/"}}]
   */
  readonly matches?: HttpMatch[];

  /**
   * Filters, in running order.
   *
   * @default - left out of the manifest
   */
  readonly filters?: HttpFilter[];

  /**
   * Where requests go, by weight.
   *
   * @default - left out of the manifest
   */
  readonly backendRefs?: HttpBackend[];

  /**
   * How long to wait before answering 504.
   *
   * @default - left out of the manifest
   */
  readonly timeouts?: HttpTimeouts;

  /**
   * When to try again. Only the experimental CRDs have this field.
   *
   * @default - left out of the manifest
   */
  readonly retry?: HttpRetry;

  /**
   * Keeps a client on one pod. Only the experimental CRDs have this field.
   *
   * @default - left out of the manifest
   */
  readonly sessionPersistence?: SessionPersistence;
}

/** What to attach to, and what to serve. */
export interface HttpRouteSpec {
  /**
   * What to attach to.
   *
   * @default - left out of the manifest
   */
  readonly parentRefs?: ParentReference[];

  /**
   * The hosts to serve. Without any, all of the listener's.
   *
   * @default - left out of the manifest
   */
  readonly hostnames?: string[];

  /**
   * The rules.
   *
   * @default [{"matches":[{"path":{"type":"PathPrefix","value":"/"}}]}]
   */
  readonly rules?: HttpRule[];
}

/** Properties of `HttpRoute`. */
export interface HttpRouteProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** What to attach to, and what to serve. */
  readonly spec: HttpRouteSpec;
}

/** Lets objects in other namespaces refer to objects in its own. */
export class ReferenceGrant extends cdk8s.ApiObject {
  /** The API version and kind that this class writes. */
  public static readonly GVK: cdk8s.GroupVersionKind =
    { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'ReferenceGrant' };

  constructor(scope: constructs.Construct, id: string, props: ReferenceGrantProps) {
    super(scope, id, apiObjectProps(scope, id, L1_KINDS, 'ReferenceGrant', props));
  }
}

/** Objects that may refer. */
export interface GrantFrom {
  /** The API group; empty for the core group. */
  readonly group: string;

  /** The kind of object. */
  readonly kind: string;

  /** Their namespace. */
  readonly namespace: string;
}

/** Objects that may be referred to. */
export interface GrantTo {
  /** The API group; empty for the core group. */
  readonly group: string;

  /** The kind of object. */
  readonly kind: string;

  /**
   * Only the object of this name.
   *
   * @default - left out of the manifest
   */
  readonly name?: string;
}

/** Who may refer to what. */
export interface ReferenceGrantSpec {
  /** Who may refer. */
  readonly from: GrantFrom[];

  /** What to, in the grant's namespace. */
  readonly to: GrantTo[];
}

/** Properties of `ReferenceGrant`. */
export interface ReferenceGrantProps {
  /**
   * The object's name, namespace, labels and annotations.
   *
   * @default - a name made from the construct path
   */
  readonly metadata?: cdk8s.ApiObjectMetadata;

  /** Who may refer to what. */
  readonly spec: ReferenceGrantSpec;
}
