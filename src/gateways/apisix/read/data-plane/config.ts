/**
 * The configuration that a running APISIX holds: what the ingress controller makes of the manifests, and what
 * `compileDataPlane` turns into a proxy. Each part remembers the field that it came from.
 */
import type { Place } from '../../../../manifests/resource';
import type { Endpoint } from '../../../../proxy/upstream';

export interface DataPlaneConfig {
  /** What a request's `via` may call the gateway. The first is shown. */
  readonly names: readonly string[];
  /** In order of loading, which decides ties. */
  readonly routes: readonly RouteConfig[];
  readonly streamRoutes: readonly StreamRouteConfig[];
  readonly consumers: readonly ConsumerConfig[];
  readonly globalPlugins: Plugins;
  /** By plugin name. */
  readonly pluginMetadata: ReadonlyMap<string, unknown>;
  readonly certificates: readonly CertificateConfig[];
}

/** One use of a plugin. An entry that several routes share is checked and parsed once, and counts apart on each. */
export interface PluginEntry {
  readonly name: string;
  /** As written, with the entries of a Secret laid over it. */
  readonly config: Readonly<Record<string, unknown>>;
  /** The map that holds the config, or the annotation or filter that it was made from. */
  readonly place: Place;
  /** `namespace/name` of a Secret that adds to the config, and whose entries cannot be seen. */
  readonly unseenSecret?: string;
  /** The config has values from a Secret, so no message may show any of it. */
  readonly confidential?: boolean;
}

/** By name. */
export type Plugins = ReadonlyMap<string, PluginEntry>;

/** Where a plugin is configured, which decides its schema. An auth plugin on a consumer is a credential. */
export type PluginSite = 'route' | 'global' | 'consumer' | 'stream';

/** A route together with its service. */
export interface RouteConfig {
  /** `$route_name`. The id is its CRC-32. */
  readonly name: string;
  /** `$service_name`. The id is its CRC-32. */
  readonly serviceName: string;
  readonly place: Place;
  /** Empty for any host. */
  readonly hosts: readonly string[];
  /** As APISIX reads them: exact, or with a `*`. */
  readonly paths: readonly string[];
  readonly methods?: readonly string[];
  readonly remoteAddrs?: readonly string[];
  /** An expression list, such as `[['http_x_env', '==', 'beta']]`. */
  readonly vars?: readonly unknown[];
  /** Lua. */
  readonly filterFunc?: string;
  readonly priority?: number;
  /** Without the `traffic-split` that `backends` stands for. */
  readonly plugins: Plugins;
  readonly timeout?: Timeouts;
  readonly websocket?: boolean;
  /** The first is the route's own upstream. Two or more share the traffic, unless `plugins` has a `traffic-split`. */
  readonly backends: readonly WeightedUpstream[];
  /** What else bears on the route's requests and cannot be evaluated, such as `service discovery`. */
  readonly notModelled?: readonly string[];
}

export interface StreamRouteConfig {
  readonly name: string;
  readonly place: Place;
  /** Absent for any port. */
  readonly port?: number;
  readonly sni?: string;
  readonly plugins: Plugins;
  readonly backends: readonly WeightedUpstream[];
  readonly notModelled?: readonly string[];
}

export interface WeightedUpstream {
  readonly weight: number;
  readonly upstream: UpstreamConfig;
}

/** In seconds. */
export interface Timeouts {
  readonly connect: number;
  readonly send: number;
  readonly read: number;
}

export interface UpstreamNode extends Endpoint {
  /** The name or address that is dialled, for a node that is given by one. `passHost: node` sends it. */
  readonly host?: string;
}

/** Whatever is absent has APISIX's default. */
export interface UpstreamConfig {
  /** Such as `shop/web:80`. */
  readonly name: string;
  readonly place: Place;
  readonly nodes: readonly UpstreamNode[];
  readonly scheme?: string;
  /** `roundrobin`, `chash`, `least_conn` or `ewma`. */
  readonly type?: string;
  /** `vars`, `header`, `cookie`, `consumer` or `vars_combinations`. */
  readonly hashOn?: string;
  readonly key?: string;
  readonly retries?: number;
  readonly timeout?: Timeouts;
  /** `pass`, `node` or `rewrite`. */
  readonly passHost?: string;
  readonly upstreamHost?: string;
  /** `passHost: node` sends the node's name alone, whatever its port. */
  readonly hostOmitsPort?: boolean;
  readonly checks?: HealthChecks;
  /** It presents a client certificate to its nodes. */
  readonly hasClientCertificate?: boolean;
  /** Why its nodes cannot be known, such as `service discovery through nacos`. */
  readonly notModelled?: string;
}

/** Passive checks work only beside active ones. Times are in seconds. */
export interface HealthChecks {
  readonly active: {
    /** `http`, `https` or `tcp`. */
    readonly type?: string;
    readonly timeout?: number;
    readonly host?: string;
    readonly port?: number;
    readonly httpPath?: string;
    readonly healthy: HealthyRule & { readonly interval: number };
    readonly unhealthy: UnhealthyRule & { readonly interval: number };
  };
  readonly passive?: {
    readonly type?: string;
    readonly healthy: HealthyRule;
    readonly unhealthy: UnhealthyRule;
  };
}

export interface HealthyRule {
  readonly httpStatuses?: readonly number[];
  readonly successes?: number;
}

export interface UnhealthyRule {
  readonly httpStatuses?: readonly number[];
  readonly httpFailures?: number;
  readonly tcpFailures?: number;
  readonly timeouts?: number;
}

export interface ConsumerConfig {
  /** `<namespace>_<name>`. */
  readonly name: string;
  readonly place: Place;
  readonly labels: Readonly<Record<string, string>>;
  /** An auth plugin here is one more credential. */
  readonly plugins: Plugins;
  readonly credentials: readonly CredentialConfig[];
}

/** `name` is the auth plugin's, and `config` its consumer side. */
export interface CredentialConfig extends PluginEntry {
  /** Sent to backends as `X-Credential-Identifier`. */
  readonly id: string;
}

export interface CertificateConfig {
  readonly place: Place;
  readonly snis: readonly string[];
  /** Its Secret's `namespace/name`. Absent for a Gateway that is made elsewhere. */
  readonly secretKey?: string;
  /** Present when clients must show a certificate. */
  readonly client?: {
    /** PEM. Absent when it is in a Secret whose entries cannot be seen. */
    readonly ca?: string;
    readonly depth?: number;
    readonly skipMtlsUriRegex?: readonly string[];
  };
}
