/** What constructs ask for, with no vendor in it. Values are checked, and defaults filled in, before they get here. */
import type { ApiObjectMetadata } from 'cdk8s';
import type { Construct } from 'constructs';
import type { Approval } from './api-tier';
import type { BackendProtocol } from './backend';
import type { CanaryStage } from './canary-route';
import type { LdapDirectory } from './credential';
import type { IExtension } from './extension';
import type { TlsVersion } from './host';

/** A prefix has no trailing slash, unless it is `/`. */
export interface PathIntent {
  readonly kind: 'exact' | 'prefix';
  readonly value: string;
}

/** A header's name is in lower case. A pattern is RE2, and must match the whole value. */
export interface ValueMatch {
  readonly on: 'header' | 'query' | 'cookie';
  readonly name: string;
  readonly value: string;
  readonly isPattern: boolean;
}

export interface MethodMatch {
  readonly on: 'method';
  readonly methods: readonly string[];
}

export type MatchIntent = ValueMatch | MethodMatch;

export interface SecretIntent {
  readonly name: string;
  /** Absent for a Secret that is given by name: it is then in the namespace of whatever uses it. */
  readonly namespace?: string;
  readonly isExternal: boolean;
}

export interface ServiceTarget {
  readonly kind: 'service';
  readonly name: string;
  readonly namespace: string;
  readonly port: number;
  readonly isExternal: boolean;
}

export interface HostTarget {
  readonly kind: 'host';
  readonly name: string;
  readonly port: number;
}

export interface BackendIntent {
  readonly target: ServiceTarget | HostTarget;
  /** What this one `Backend` states. Emitters read `Intents.settingsOf`, which speaks for all uses of the target. */
  readonly stated?: BackendSettings;
}

export interface BackendSettings {
  readonly protocol?: BackendProtocol;
  readonly serverName?: string;
  readonly clientCertificate?: SecretIntent;
  readonly balancing?: BalancingIntent;
  readonly healthCheck?: HealthCheckIntent;
  readonly extensions?: readonly IExtension[];
}

export type BalancingIntent =
  | { readonly kind: 'round-robin' | 'least-connections' | 'random' | 'client-address' | 'host' | 'uri' }
  | { readonly kind: 'header' | 'query'; readonly name: string }
  | { readonly kind: 'sticky-cookie'; readonly name: string; readonly path: string; readonly maxAgeSeconds?: number };

export interface HealthCheckIntent {
  readonly path: string;
  readonly intervalSeconds: number;
  readonly timeoutSeconds: number;
  readonly healthyThreshold: number;
  readonly unhealthyThreshold: number;
}

export interface WeightedBackendIntent {
  readonly backend: BackendIntent;
  readonly weight: number;
}

export interface RateIntent {
  readonly count: number;
  readonly windowSeconds: number;
}

export type LimitKeyIntent =
  { readonly kind: 'all' | 'client-address' | 'consumer' } | { readonly kind: 'header'; readonly name: string };

export interface LimitIntent {
  readonly key: LimitKeyIntent;
  readonly perReplica: boolean;
  /** With `redirectUrl`, the other three are absent; otherwise `status` is there. */
  readonly refusal: {
    readonly status?: number;
    readonly body?: string;
    readonly json?: boolean;
    readonly redirectUrl?: string;
  };
}

/** A header has one action at most. Names keep their case. */
export interface HeaderEditsIntent {
  readonly set: readonly (readonly [name: string, value: string])[];
  readonly add: readonly (readonly [name: string, value: string])[];
  readonly remove: readonly string[];
}

export interface CorsIntent {
  /** `*`, `scheme://host[:port]` or `scheme://*.domain[:port]`. */
  readonly origins: readonly string[];
  readonly methods: readonly string[];
  readonly headers: readonly string[];
  readonly exposeHeaders: readonly string[];
  readonly credentials: boolean;
  readonly maxAgeSeconds: number;
}

export interface RedirectIntent {
  readonly scheme: 'http' | 'https';
  readonly hostname: string;
  readonly port?: number;
  /** Without it the request's path is kept. The query always is. */
  readonly path?: string;
  readonly status: number;
}

export interface RetriesIntent {
  readonly count: number;
  readonly statuses: readonly number[];
  readonly attemptTimeoutMs?: number;
  readonly nonIdempotent: boolean;
}

export interface IpRuleIntent {
  readonly action: 'allow' | 'deny';
  readonly ranges: readonly string[];
}

export type AuthenticationIntent =
  | { readonly kind: 'basic'; readonly secret: SecretIntent; readonly realm?: string }
  | { readonly kind: 'consumers'; readonly consumers: readonly ConsumerIntent[] };

/** Each key is also the name of the prop that sets it. */
export interface PolicyIntent {
  readonly replaceHost?: string;
  readonly cors?: CorsIntent;
  readonly requestHeaders?: HeaderEditsIntent;
  readonly responseHeaders?: HeaderEditsIntent;
  readonly timeout?: { readonly ms: number };
  readonly retries?: RetriesIntent;
  readonly mirror?: { readonly backend: BackendIntent; readonly percent: number };
  readonly ipRule?: IpRuleIntent;
  readonly extensions: readonly IExtension[];
}

/** Something for which objects are emitted. */
export interface Owned {
  /** Objects go under it, the main one with the id `Resource`. Errors name it. */
  readonly scope: Construct;
  /** The user's, with the namespace that the objects must have (absent for the default one). */
  readonly metadata: ApiObjectMetadata;
  readonly namespace: string;
}

export interface RouteIntent extends Owned, PolicyIntent {
  /** In lower case. `*.a.com` covers any depth, and `*` every host. */
  readonly hosts: readonly string[];
  readonly path: PathIntent;
  /** All must hold. No two are on one subject. */
  readonly matches: readonly MatchIntent[];
  /** Empty for a redirect. No target is there twice, and some weight is above 0. */
  readonly backends: readonly WeightedBackendIntent[];
  readonly redirect?: RedirectIntent;
  readonly canary?: CanaryIntent;
  /** `/`, or a path with no trailing slash. Only with a prefix. */
  readonly replacePrefix?: string;
  readonly replacePath?: string;
  readonly authentication?: AuthenticationIntent;
  readonly rateLimit?: LimitIntent & RateIntent;
  readonly concurrencyLimit?: LimitIntent & { readonly count: number };
}

/** After a promotion or a rollback, `backend` is the same as the route's own one. */
export interface CanaryIntent {
  readonly backend: BackendIntent;
  /** A whole number from 0 to 100. */
  readonly percent: number;
  /** Any one of them sends a request to the canary. */
  readonly overrides: readonly ValueMatch[];
  /** For an emitter that tells the two sides apart by more than their backends. */
  readonly stage?: CanaryStage;
}

export interface StreamRouteIntent extends Owned {
  readonly protocol: 'TCP' | 'UDP';
  readonly port: number;
  readonly serverName?: string;
  readonly backend: BackendIntent;
  readonly ipRule?: IpRuleIntent;
  readonly extensions: readonly IExtension[];
}

export interface HostIntent {
  readonly scope: Construct;
  readonly host: string;
  readonly tls?: {
    readonly certificate: SecretIntent;
    readonly clientCa?: SecretIntent;
    readonly minVersion: TlsVersion;
    readonly maxVersion?: TlsVersion;
    readonly redirectHttp: boolean;
  };
  readonly extensions: readonly IExtension[];
}

/** It serves its tiers' operations on its hosts, and nothing else. */
export interface ProductIntent extends Owned, PolicyIntent {
  readonly hosts: readonly string[];
  readonly backend: BackendIntent;
  /** Grows as tiers are added. */
  readonly tiers: readonly TierIntent[];
}

export interface OperationIntent {
  readonly path: PathIntent;
  /** Empty for every method. */
  readonly methods: readonly string[];
}

export interface TierIntent extends Owned {
  readonly product: ProductIntent;
  readonly name: string;
  readonly operations: readonly OperationIntent[];
  /** For each consumer, over all operations and hosts. */
  readonly quota?: RateIntent;
  readonly quotaPerOperation: boolean;
  readonly approval: Approval;
  readonly description?: string;
  /** Grows as consumers are added. */
  readonly consumers: readonly ConsumerIntent[];
}

export interface ConsumerIntent extends Owned {
  readonly credential: CredentialIntent;
  /** Present for one that was made by `addConsumer`. */
  readonly tier?: TierIntent;
  readonly extensions: readonly IExtension[];
}

export type CredentialIntent =
  | { readonly kind: 'key'; readonly secret: SecretIntent; readonly entry: string }
  | { readonly kind: 'ldap'; readonly secret: SecretIntent; readonly directory: LdapDirectory }
  | { readonly kind: 'basic' | 'jwt' | 'hmac' | 'wolf'; readonly secret: SecretIntent };

/** Where every gateway looks for an API key. */
export const API_KEY_HEADER = 'x-api-key';
