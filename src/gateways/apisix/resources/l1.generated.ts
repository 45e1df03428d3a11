// Generated from l1-sources.ts. To change it, edit the schemas and run "npx projen generate".
import * as cdk8s from 'cdk8s';
import * as constructs from 'constructs';
import { apiObjectProps } from '../../../manifests/l1';
import { L1_KINDS } from './l1-sources';

export interface ApiBreakerConfigBreakResponseHeaders {
  /** Its name. */
  readonly key: string;

  /** A template for its value. */
  readonly value: string;
}

/** What opens it. */
export interface ApiBreakerConfigUnhealthy {
  /**
   * The statuses that count as failures.
   *
   * Written as `http_statuses`.
   *
   * @default [500]
   */
  readonly httpStatuses?: number[];

  /**
   * How many failures open the breaker.
   *
   * @default 3
   */
  readonly failures?: number;
}

/** What resets it. */
export interface ApiBreakerConfigHealthy {
  /**
   * Those that count as successes.
   *
   * Written as `http_statuses`.
   *
   * @default [200]
   */
  readonly httpStatuses?: number[];

  /**
   * How many successes in a row clear the failures.
   *
   * @default 3
   */
  readonly successes?: number;
}

/** What every plugin can be told. */
export interface PluginMeta {
  /**
   * Switches the plugin off, also where a plugin config or a route would supply it.
   *
   * @default - left out of the manifest
   */
  readonly disable?: boolean;

  /**
   * The body to send when the plugin answers 400 or more.
   *
   * Written as `error_response`.
   *
   * @default - left out of the manifest
   */
  readonly errorResponse?: string;

  /**
   * Replaces the plugin's priority. A higher one runs earlier, within the same phase.
   *
   * @default - left out of the manifest
   */
  readonly priority?: number;

  /**
   * The plugin runs only when this holds. An expression list, such as [["arg_v", "==", "2"]].
   *
   * @default - left out of the manifest
   */
  readonly filter?: any[];

  /**
   * Lua that runs before each of its phases.
   *
   * Written as `pre_function`.
   *
   * @default - left out of the manifest
   */
  readonly preFunction?: string;
}

/** Rests the backend for a while, for a host and path that keep failing. */
export interface ApiBreakerConfig {
  /**
   * The status while the breaker is open.
   *
   * Written as `break_response_code`.
   */
  readonly breakResponseCode: number;

  /**
   * The body while it is open.
   *
   * Written as `break_response_body`.
   *
   * @default - left out of the manifest
   */
  readonly breakResponseBody?: string;

  /**
   * Headers while it is open. They are sent only with a body.
   *
   * Written as `break_response_headers`.
   *
   * @default - left out of the manifest
   */
  readonly breakResponseHeaders?: ApiBreakerConfigBreakResponseHeaders[];

  /**
   * The longest that it stays open, in seconds.
   *
   * Written as `max_breaker_sec`.
   *
   * @default 300
   */
  readonly maxBreakerSec?: number;

  /**
   * What opens it.
   *
   * @default {}
   */
  readonly unhealthy?: ApiBreakerConfigUnhealthy;

  /**
   * What resets it.
   *
   * @default {}
   */
  readonly healthy?: ApiBreakerConfigHealthy;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Sends a consumer's labels to the backend. */
export interface AttachConsumerLabelConfig {
  /** The label for each request header, written as $label. */
  readonly headers: { [key: string]: string };

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Identifies a consumer by a user name and a password. */
export interface BasicAuthConfig {
  /**
   * The realm in WWW-Authenticate.
   *
   * @default "basic"
   */
  readonly realm?: string;

  /**
   * Keeps the credential from the backend.
   *
   * Written as `hide_credentials`.
   *
   * @default false
   */
  readonly hideCredentials?: boolean;

  /**
   * The consumer, as namespace_name, that a request with no valid credential goes on as.
   *
   * Written as `anonymous_consumer`.
   *
   * @default - left out of the manifest
   */
  readonly anonymousConsumer?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Limits the size of request bodies. */
export interface ClientControlConfig {
  /**
   * In bytes; 0 for no limit. A larger body gets 413.
   *
   * Written as `max_body_size`.
   *
   * @default - left out of the manifest
   */
  readonly maxBodySize?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** What the lists hold. */
export enum ConsumerRestrictionConfigType {
  /** Written as `"consumer_name"`. */
  CONSUMER_NAME = "consumer_name",
  /** Written as `"service_id"`. */
  SERVICE_ID = "service_id",
  /** Written as `"route_id"`. */
  ROUTE_ID = "route_id",
  /** Written as `"consumer_group_id"`. */
  CONSUMER_GROUP_ID = "consumer_group_id",
}

export enum PluginHttpMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"POST"`. */
  POST = "POST",
  /** Written as `"PUT"`. */
  PUT = "PUT",
  /** Written as `"DELETE"`. */
  DELETE = "DELETE",
  /** Written as `"PATCH"`. */
  PATCH = "PATCH",
  /** Written as `"HEAD"`. */
  HEAD = "HEAD",
  /** Written as `"OPTIONS"`. */
  OPTIONS = "OPTIONS",
  /** Written as `"CONNECT"`. */
  CONNECT = "CONNECT",
  /** Written as `"TRACE"`. */
  TRACE = "TRACE",
  /** Written as `"PURGE"`. */
  PURGE = "PURGE",
}

export interface ConsumerRestrictionConfigAllowedByMethods {
  /**
   * The consumer, as namespace_name.
   *
   * @default - left out of the manifest
   */
  readonly user?: string;

  /**
   * All that it may use.
   *
   * @default - left out of the manifest
   */
  readonly methods?: PluginHttpMethod[];
}

/** Lets only some consumers in. */
export interface ConsumerRestrictionConfig {
  /**
   * What the lists hold.
   *
   * @default "consumer_name"
   */
  readonly type?: ConsumerRestrictionConfigType;

  /**
   * Only these are let in. A consumer is written namespace_name.
   *
   * @default - left out of the manifest
   */
  readonly whitelist?: string[];

  /**
   * These are refused.
   *
   * @default - left out of the manifest
   */
  readonly blacklist?: string[];

  /**
   * Limits some consumers to some methods. Unused beside a whitelist.
   *
   * Written as `allowed_by_methods`.
   *
   * @default - left out of the manifest
   */
  readonly allowedByMethods?: ConsumerRestrictionConfigAllowedByMethods[];

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 403
   */
  readonly rejectedCode?: number;

  /**
   * The message of a refusal.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Answers preflights, and tells browsers which origins may read responses. */
export interface CorsConfig {
  /**
   * Origins with commas and no spaces; * for any; ** to echo any.
   *
   * Written as `allow_origins`.
   *
   * @default "*"
   */
  readonly allowOrigins?: string;

  /**
   * Regular expressions, not anchored, that replace allow_origins.
   *
   * Written as `allow_origins_by_regex`.
   *
   * @default - left out of the manifest
   */
  readonly allowOriginsByRegex?: string[];

  /**
   * Keys of allow_origins in the plugin's metadata.
   *
   * Written as `allow_origins_by_metadata`.
   *
   * @default - left out of the manifest
   */
  readonly allowOriginsByMetadata?: string[];

  /**
   * Methods with commas; * for any; ** to list them all.
   *
   * Written as `allow_methods`.
   *
   * @default "*"
   */
  readonly allowMethods?: string;

  /**
   * Headers with commas; * for any; ** to echo those asked for.
   *
   * Written as `allow_headers`.
   *
   * @default "*"
   */
  readonly allowHeaders?: string;

  /**
   * The response headers that scripts may read, with commas.
   *
   * Written as `expose_headers`.
   *
   * @default - left out of the manifest
   */
  readonly exposeHeaders?: string;

  /**
   * How many seconds a browser may remember a preflight.
   *
   * Written as `max_age`.
   *
   * @default 5
   */
  readonly maxAge?: number;

  /**
   * Allows cookies. No other field may then be *, which three are by default.
   *
   * Written as `allow_credential`.
   *
   * @default false
   */
  readonly allowCredential?: boolean;

  /**
   * As allow_origins, for Timing-Allow-Origin.
   *
   * Written as `timing_allow_origins`.
   *
   * @default - left out of the manifest
   */
  readonly timingAllowOrigins?: string;

  /**
   * Regular expressions that replace timing_allow_origins.
   *
   * Written as `timing_allow_origins_by_regex`.
   *
   * @default - left out of the manifest
   */
  readonly timingAllowOriginsByRegex?: string[];

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Demands a signed token, in both a cookie and a header, of requests that change things. */
export interface CsrfConfig {
  /**
   * What tokens are signed with. It is needed: give it here, or better through a Secret.
   *
   * @default - left out of the manifest
   */
  readonly key?: string;

  /**
   * How many seconds a token lasts; 0 for ever.
   *
   * @default 7200
   */
  readonly expires?: number;

  /**
   * The name of the cookie and of the header.
   *
   * @default "apisix-csrf-token"
   */
  readonly name?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Replaces the body of the response, or puts text around it. */
export interface EchoConfig {
  /**
   * Goes before the body.
   *
   * Written as `before_body`.
   *
   * @default - left out of the manifest
   */
  readonly beforeBody?: string;

  /**
   * Replaces the body.
   *
   * @default - left out of the manifest
   */
  readonly body?: string;

  /**
   * Goes after the body.
   *
   * Written as `after_body`.
   *
   * @default - left out of the manifest
   */
  readonly afterBody?: string;

  /**
   * Response headers to set.
   *
   * @default - left out of the manifest
   */
  readonly headers?: { [key: string]: any };

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** The answer to give. */
export interface FaultInjectionConfigAbort {
  /**
   * The status to answer with.
   *
   * Written as `http_status`.
   */
  readonly httpStatus: number;

  /**
   * A template for the body.
   *
   * @default - left out of the manifest
   */
  readonly body?: string;

  /**
   * Response headers. Values are templates.
   *
   * @default - left out of the manifest
   */
  readonly headers?: { [key: string]: string };

  /**
   * The share of requests to hit. Without it, all.
   *
   * @default - left out of the manifest
   */
  readonly percentage?: number;

  /**
   * Expression lists, of which one must hold.
   *
   * @default - left out of the manifest
   */
  readonly vars?: any[][];
}

/** A wait before anything else. */
export interface FaultInjectionConfigDelay {
  /** In seconds. */
  readonly duration: number;

  /**
   * The share of requests to hit. Without it, all.
   *
   * @default - left out of the manifest
   */
  readonly percentage?: number;

  /**
   * Expression lists, of which one must hold.
   *
   * @default - left out of the manifest
   */
  readonly vars?: any[][];
}

/** Delays requests, or answers them in the backend's place. */
export interface FaultInjectionConfig {
  /**
   * The answer to give.
   *
   * @default - left out of the manifest
   */
  readonly abort?: FaultInjectionConfigAbort;

  /**
   * A wait before anything else.
   *
   * @default - left out of the manifest
   */
  readonly delay?: FaultInjectionConfigDelay;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** POST sends the body along. */
export enum ForwardAuthConfigRequestMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"POST"`. */
  POST = "POST",
}

/** Asks another service whether a request may pass. */
export interface ForwardAuthConfig {
  /** The URL to call. An answer below 300 lets the request pass. */
  readonly uri: string;

  /**
   * POST sends the body along.
   *
   * Written as `request_method`.
   *
   * @default "GET"
   */
  readonly requestMethod?: ForwardAuthConfigRequestMethod;

  /**
   * The client's headers that the service gets.
   *
   * Written as `request_headers`.
   *
   * @default []
   */
  readonly requestHeaders?: string[];

  /**
   * Further headers for the service. Values are templates.
   *
   * Written as `extra_headers`.
   *
   * @default - left out of the manifest
   */
  readonly extraHeaders?: { [key: string]: string };

  /**
   * The headers of its answer that the backend gets.
   *
   * Written as `upstream_headers`.
   *
   * @default []
   */
  readonly upstreamHeaders?: string[];

  /**
   * The headers of a refusal that the client gets.
   *
   * Written as `client_headers`.
   *
   * @default []
   */
  readonly clientHeaders?: string[];

  /**
   * In milliseconds.
   *
   * @default 3000
   */
  readonly timeout?: number;

  /**
   * The status when the service does not answer.
   *
   * Written as `status_on_error`.
   *
   * @default 403
   */
  readonly statusOnError?: number;

  /**
   * Lets requests pass when the service does not answer.
   *
   * Written as `allow_degradation`.
   *
   * @default false
   */
  readonly allowDegradation?: boolean;

  /**
   * Verifies the service's certificate.
   *
   * Written as `ssl_verify`.
   *
   * @default true
   */
  readonly sslVerify?: boolean;

  /**
   * The largest body, in bytes, that POST sends along. A larger one gets 413.
   *
   * Written as `max_req_body_size`.
   *
   * @default 67108864
   */
  readonly maxReqBodySize?: number;

  /**
   * Keeps connections to the service open.
   *
   * @default true
   */
  readonly keepalive?: boolean;

  /**
   * How many milliseconds an idle connection is kept.
   *
   * Written as `keepalive_timeout`.
   *
   * @default 60000
   */
  readonly keepaliveTimeout?: number;

  /**
   * How many idle connections are kept.
   *
   * Written as `keepalive_pool`.
   *
   * @default 5
   */
  readonly keepalivePool?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

export enum HmacAlgorithm {
  /** Written as `"hmac-sha1"`. */
  HMAC_SHA1 = "hmac-sha1",
  /** Written as `"hmac-sha256"`. */
  HMAC_SHA256 = "hmac-sha256",
  /** Written as `"hmac-sha512"`. */
  HMAC_SHA512 = "hmac-sha512",
}

/** Identifies a consumer by a signature over parts of the request. */
export interface HmacAuthConfig {
  /**
   * What a client may sign with.
   *
   * Written as `allowed_algorithms`.
   *
   * @default ["hmac-sha1","hmac-sha256","hmac-sha512"]
   */
  readonly allowedAlgorithms?: HmacAlgorithm[];

  /**
   * How many seconds the Date header may be off.
   *
   * Written as `clock_skew`.
   *
   * @default 300
   */
  readonly clockSkew?: number;

  /**
   * The headers that a signature must cover, in this spelling.
   *
   * Written as `signed_headers`.
   *
   * @default ["date"]
   */
  readonly signedHeaders?: string[];

  /**
   * Demands a Digest header that fits the body.
   *
   * Written as `validate_request_body`.
   *
   * @default false
   */
  readonly validateRequestBody?: boolean;

  /**
   * The largest body, in bytes, whose digest is checked. A larger one gets 413.
   *
   * Written as `max_req_body_size`.
   *
   * @default 67108864
   */
  readonly maxReqBodySize?: number;

  /**
   * The realm in WWW-Authenticate.
   *
   * @default "hmac"
   */
  readonly realm?: string;

  /**
   * Keeps the credential from the backend.
   *
   * Written as `hide_credentials`.
   *
   * @default false
   */
  readonly hideCredentials?: boolean;

  /**
   * The consumer, as namespace_name, that a request with no valid credential goes on as.
   *
   * Written as `anonymous_consumer`.
   *
   * @default - left out of the manifest
   */
  readonly anonymousConsumer?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Lets clients in, or refuses them, by their address. */
export interface IpRestrictionConfig {
  /**
   * Only these addresses and ranges are let in.
   *
   * @default - left out of the manifest
   */
  readonly whitelist?: string[];

  /**
   * These addresses and ranges are refused.
   *
   * @default - left out of the manifest
   */
  readonly blacklist?: string[];

  /**
   * The message of a refusal.
   *
   * @default "Your IP address is not allowed"
   */
  readonly message?: string;

  /**
   * The status of a refusal: 403 or 404.
   *
   * Written as `response_code`.
   *
   * @default 403
   */
  readonly responseCode?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

export enum JwtTimeClaim {
  /** Written as `"exp"`. */
  EXP = "exp",
  /** Written as `"nbf"`. */
  NBF = "nbf",
}

/** Identifies a consumer by a JSON Web Token. */
export interface JwtAuthConfig {
  /**
   * The header that holds the token.
   *
   * @default "authorization"
   */
  readonly header?: string;

  /**
   * The query parameter that is read when the header is absent.
   *
   * @default "jwt"
   */
  readonly query?: string;

  /**
   * The cookie that is read when both are absent.
   *
   * @default "jwt"
   */
  readonly cookie?: string;

  /**
   * The claim that holds the consumer's key.
   *
   * Written as `key_claim_name`.
   *
   * @default "key"
   */
  readonly keyClaimName?: string;

  /**
   * The time claims that a token must have. One that is not listed is then not checked at all.
   *
   * Written as `claims_to_verify`.
   *
   * @default - left out of the manifest
   */
  readonly claimsToVerify?: JwtTimeClaim[];

  /**
   * Keeps the payload for plugins of your own.
   *
   * Written as `store_in_ctx`.
   *
   * @default false
   */
  readonly storeInCtx?: boolean;

  /**
   * The realm in WWW-Authenticate.
   *
   * @default "jwt"
   */
  readonly realm?: string;

  /**
   * Keeps the credential from the backend.
   *
   * Written as `hide_credentials`.
   *
   * @default false
   */
  readonly hideCredentials?: boolean;

  /**
   * The consumer, as namespace_name, that a request with no valid credential goes on as.
   *
   * Written as `anonymous_consumer`.
   *
   * @default - left out of the manifest
   */
  readonly anonymousConsumer?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Identifies a consumer by an API key. */
export interface KeyAuthConfig {
  /**
   * The header that holds the key.
   *
   * @default "apikey"
   */
  readonly header?: string;

  /**
   * The query parameter that is read when the header is absent.
   *
   * @default "apikey"
   */
  readonly query?: string;

  /**
   * The realm in WWW-Authenticate.
   *
   * @default "key"
   */
  readonly realm?: string;

  /**
   * Keeps the credential from the backend.
   *
   * Written as `hide_credentials`.
   *
   * @default false
   */
  readonly hideCredentials?: boolean;

  /**
   * The consumer, as namespace_name, that a request with no valid credential goes on as.
   *
   * Written as `anonymous_consumer`.
   *
   * @default - left out of the manifest
   */
  readonly anonymousConsumer?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

export interface LimitConnConfigRules {
  /** A template. The rule is skipped when nothing in it is set. */
  readonly key: string;

  /** How many requests may be in flight. */
  readonly conn: number;

  /** How many more are delayed, and not refused. */
  readonly burst: number;
}

/** How the key is read. */
export enum LimitKeyType {
  /** Written as `"var"`. */
  VAR = "var",
  /** Written as `"var_combination"`. */
  VAR_COMBINATION = "var_combination",
}

/** Where the counters are. Local ones are kept apart on each replica. */
export enum LimitPolicy {
  /** Written as `"local"`. */
  LOCAL = "local",
  /** Written as `"redis"`. */
  REDIS = "redis",
  /** Written as `"redis-cluster"`. */
  REDIS_CLUSTER = "redis-cluster",
}

/** Limits how many requests are in flight. */
export interface LimitConnConfig {
  /**
   * How many requests may be in flight.
   *
   * @default - left out of the manifest
   */
  readonly conn?: number;

  /**
   * How many more are delayed, and not refused.
   *
   * @default - left out of the manifest
   */
  readonly burst?: number;

  /**
   * What is counted apart: a variable name without $, or with var_combination a template.
   *
   * @default - left out of the manifest
   */
  readonly key?: string;

  /**
   * Several limits, counted in order, in place of conn, burst and key.
   *
   * @default - left out of the manifest
   */
  readonly rules?: LimitConnConfigRules[];

  /**
   * The unit of delay, in seconds.
   *
   * Written as `default_conn_delay`.
   */
  readonly defaultConnDelay: number;

  /**
   * Does not adapt the delay to how long requests take.
   *
   * Written as `only_use_default_delay`.
   *
   * @default false
   */
  readonly onlyUseDefaultDelay?: boolean;

  /**
   * How the key is read.
   *
   * Written as `key_type`.
   *
   * @default "var"
   */
  readonly keyType?: LimitKeyType;

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 503
   */
  readonly rejectedCode?: number;

  /**
   * The message of a refusal.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * Lets requests through when the limit cannot be worked out.
   *
   * Written as `allow_degradation`.
   *
   * @default false
   */
  readonly allowDegradation?: boolean;

  /**
   * Where the counters are. Local ones are kept apart on each replica.
   *
   * @default "local"
   */
  readonly policy?: LimitPolicy;

  /**
   * The host of Redis.
   *
   * Written as `redis_host`.
   *
   * @default - left out of the manifest
   */
  readonly redisHost?: string;

  /**
   * The port of Redis.
   *
   * Written as `redis_port`.
   *
   * @default 6379
   */
  readonly redisPort?: number;

  /**
   * The user name for Redis.
   *
   * Written as `redis_username`.
   *
   * @default - left out of the manifest
   */
  readonly redisUsername?: string;

  /**
   * The password for Redis. Prefer to give it through a Secret.
   *
   * Written as `redis_password`.
   *
   * @default - left out of the manifest
   */
  readonly redisPassword?: string;

  /**
   * The number of the Redis database.
   *
   * Written as `redis_database`.
   *
   * @default 0
   */
  readonly redisDatabase?: number;

  /**
   * How many milliseconds Redis may take.
   *
   * Written as `redis_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisTimeout?: number;

  /**
   * Speaks TLS to Redis.
   *
   * Written as `redis_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisSsl?: boolean;

  /**
   * Verifies the certificate of Redis.
   *
   * Written as `redis_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisSslVerify?: boolean;

  /**
   * How many milliseconds an idle connection is kept.
   *
   * Written as `redis_keepalive_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepaliveTimeout?: number;

  /**
   * How many idle connections are kept.
   *
   * Written as `redis_keepalive_pool`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepalivePool?: number;

  /**
   * The nodes of a Redis cluster, as host:port.
   *
   * Written as `redis_cluster_nodes`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterNodes?: string[];

  /**
   * The name of the Redis cluster.
   *
   * Written as `redis_cluster_name`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterName?: string;

  /**
   * Speaks TLS to the cluster.
   *
   * Written as `redis_cluster_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSsl?: boolean;

  /**
   * Verifies the certificates of the cluster.
   *
   * Written as `redis_cluster_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSslVerify?: boolean;

  /**
   * How many seconds Redis keeps a key.
   *
   * Written as `key_ttl`.
   *
   * @default - left out of the manifest
   */
  readonly keyTtl?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** A sliding window also weighs the one before it. */
export enum LimitCountConfigWindowType {
  /** Written as `"fixed"`. */
  FIXED = "fixed",
  /** Written as `"sliding"`. */
  SLIDING = "sliding",
}

export interface LimitCountConfigRules {
  /** A template. The rule is skipped when nothing in it is set. */
  readonly key: string;

  /** How many requests pass in a window. */
  readonly count: number;

  /**
   * The length of the window, in seconds.
   *
   * Written as `time_window`.
   */
  readonly timeWindow: number;

  /**
   * Names its quota headers X-PREFIX-RateLimit-…. Without it they have its number.
   *
   * Written as `header_prefix`.
   *
   * @default - left out of the manifest
   */
  readonly headerPrefix?: string;
}

/** How the key is read. */
export enum LimitCountConfigKeyType {
  /** Written as `"var"`. */
  VAR = "var",
  /** Written as `"var_combination"`. */
  VAR_COMBINATION = "var_combination",
  /** Written as `"constant"`. */
  CONSTANT = "constant",
}

/** Where the counters are. Local ones are kept apart on each replica. */
export enum LimitCountConfigPolicy {
  /** Written as `"local"`. */
  LOCAL = "local",
  /** Written as `"redis"`. */
  REDIS = "redis",
  /** Written as `"redis-cluster"`. */
  REDIS_CLUSTER = "redis-cluster",
  /** Written as `"redis-sentinel"`. */
  REDIS_SENTINEL = "redis-sentinel",
}

export interface LimitCountConfigRedisSentinels {
  /** Its host. */
  readonly host: string;

  /** Its port. */
  readonly port: number;
}

/** The kind of node to ask the sentinels for. */
export enum LimitCountConfigRedisRole {
  /** Written as `"master"`. */
  MASTER = "master",
  /** Written as `"slave"`. */
  SLAVE = "slave",
}

/** Limits how many requests pass in a window of time. */
export interface LimitCountConfig {
  /**
   * How many requests pass in a window.
   *
   * @default - left out of the manifest
   */
  readonly count?: number;

  /**
   * The length of the window, in seconds.
   *
   * Written as `time_window`.
   *
   * @default - left out of the manifest
   */
  readonly timeWindow?: number;

  /**
   * A sliding window also weighs the one before it.
   *
   * Written as `window_type`.
   *
   * @default "fixed"
   */
  readonly windowType?: LimitCountConfigWindowType;

  /**
   * Several limits, counted in order, in place of count and time_window.
   *
   * @default - left out of the manifest
   */
  readonly rules?: LimitCountConfigRules[];

  /**
   * What is counted apart: a variable name without $, or with var_combination a template.
   *
   * @default "remote_addr"
   */
  readonly key?: string;

  /**
   * Shares the counters with every other use of this name, which must have the same config.
   *
   * @default - left out of the manifest
   */
  readonly group?: string;

  /**
   * Sends the X-RateLimit headers.
   *
   * Written as `show_limit_quota_header`.
   *
   * @default true
   */
  readonly showLimitQuotaHeader?: boolean;

  /**
   * How the key is read.
   *
   * Written as `key_type`.
   *
   * @default "var"
   */
  readonly keyType?: LimitCountConfigKeyType;

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 503
   */
  readonly rejectedCode?: number;

  /**
   * The message of a refusal.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * Lets requests through when the limit cannot be worked out.
   *
   * Written as `allow_degradation`.
   *
   * @default false
   */
  readonly allowDegradation?: boolean;

  /**
   * Where the counters are. Local ones are kept apart on each replica.
   *
   * @default "local"
   */
  readonly policy?: LimitCountConfigPolicy;

  /**
   * The host of Redis.
   *
   * Written as `redis_host`.
   *
   * @default - left out of the manifest
   */
  readonly redisHost?: string;

  /**
   * The port of Redis.
   *
   * Written as `redis_port`.
   *
   * @default 6379
   */
  readonly redisPort?: number;

  /**
   * The user name for Redis.
   *
   * Written as `redis_username`.
   *
   * @default - left out of the manifest
   */
  readonly redisUsername?: string;

  /**
   * The password for Redis. Prefer to give it through a Secret.
   *
   * Written as `redis_password`.
   *
   * @default - left out of the manifest
   */
  readonly redisPassword?: string;

  /**
   * The number of the Redis database.
   *
   * Written as `redis_database`.
   *
   * @default 0
   */
  readonly redisDatabase?: number;

  /**
   * How many milliseconds Redis may take.
   *
   * Written as `redis_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisTimeout?: number;

  /**
   * Speaks TLS to Redis.
   *
   * Written as `redis_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisSsl?: boolean;

  /**
   * Verifies the certificate of Redis.
   *
   * Written as `redis_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisSslVerify?: boolean;

  /**
   * How many milliseconds an idle connection is kept.
   *
   * Written as `redis_keepalive_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepaliveTimeout?: number;

  /**
   * How many idle connections are kept.
   *
   * Written as `redis_keepalive_pool`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepalivePool?: number;

  /**
   * The nodes of a Redis cluster, as host:port.
   *
   * Written as `redis_cluster_nodes`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterNodes?: string[];

  /**
   * The name of the Redis cluster.
   *
   * Written as `redis_cluster_name`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterName?: string;

  /**
   * Speaks TLS to the cluster.
   *
   * Written as `redis_cluster_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSsl?: boolean;

  /**
   * Verifies the certificates of the cluster.
   *
   * Written as `redis_cluster_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSslVerify?: boolean;

  /**
   * How many seconds a replica counts alone before it tells Redis; -1 for none.
   *
   * Written as `sync_interval`.
   *
   * @default -1
   */
  readonly syncInterval?: number;

  /**
   * The sentinels to ask.
   *
   * Written as `redis_sentinels`.
   *
   * @default - left out of the manifest
   */
  readonly redisSentinels?: LimitCountConfigRedisSentinels[];

  /**
   * The name that the sentinels know the master by.
   *
   * Written as `redis_master_name`.
   *
   * @default - left out of the manifest
   */
  readonly redisMasterName?: string;

  /**
   * The kind of node to ask the sentinels for.
   *
   * Written as `redis_role`.
   *
   * @default - left out of the manifest
   */
  readonly redisRole?: LimitCountConfigRedisRole;

  /**
   * How many milliseconds connecting may take, with sentinels.
   *
   * Written as `redis_connect_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisConnectTimeout?: number;

  /**
   * How many milliseconds an answer may take, with sentinels.
   *
   * Written as `redis_read_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisReadTimeout?: number;

  /**
   * The user name for the sentinels.
   *
   * Written as `sentinel_username`.
   *
   * @default - left out of the manifest
   */
  readonly sentinelUsername?: string;

  /**
   * The password for the sentinels.
   *
   * Written as `sentinel_password`.
   *
   * @default - left out of the manifest
   */
  readonly sentinelPassword?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Spaces requests out, with a leaky bucket. */
export interface LimitReqConfig {
  /** How many requests pass each second. */
  readonly rate: number;

  /** How many more may wait their turn. */
  readonly burst: number;

  /** What is counted apart: a variable name without $, or with var_combination a template. */
  readonly key: string;

  /**
   * Lets a burst through without waiting.
   *
   * @default false
   */
  readonly nodelay?: boolean;

  /**
   * How the key is read.
   *
   * Written as `key_type`.
   *
   * @default "var"
   */
  readonly keyType?: LimitKeyType;

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 503
   */
  readonly rejectedCode?: number;

  /**
   * The message of a refusal.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * Lets requests through when the limit cannot be worked out.
   *
   * Written as `allow_degradation`.
   *
   * @default false
   */
  readonly allowDegradation?: boolean;

  /**
   * Where the counters are. Local ones are kept apart on each replica.
   *
   * @default "local"
   */
  readonly policy?: LimitPolicy;

  /**
   * The host of Redis.
   *
   * Written as `redis_host`.
   *
   * @default - left out of the manifest
   */
  readonly redisHost?: string;

  /**
   * The port of Redis.
   *
   * Written as `redis_port`.
   *
   * @default 6379
   */
  readonly redisPort?: number;

  /**
   * The user name for Redis.
   *
   * Written as `redis_username`.
   *
   * @default - left out of the manifest
   */
  readonly redisUsername?: string;

  /**
   * The password for Redis. Prefer to give it through a Secret.
   *
   * Written as `redis_password`.
   *
   * @default - left out of the manifest
   */
  readonly redisPassword?: string;

  /**
   * The number of the Redis database.
   *
   * Written as `redis_database`.
   *
   * @default 0
   */
  readonly redisDatabase?: number;

  /**
   * How many milliseconds Redis may take.
   *
   * Written as `redis_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisTimeout?: number;

  /**
   * Speaks TLS to Redis.
   *
   * Written as `redis_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisSsl?: boolean;

  /**
   * Verifies the certificate of Redis.
   *
   * Written as `redis_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisSslVerify?: boolean;

  /**
   * How many milliseconds an idle connection is kept.
   *
   * Written as `redis_keepalive_timeout`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepaliveTimeout?: number;

  /**
   * How many idle connections are kept.
   *
   * Written as `redis_keepalive_pool`.
   *
   * @default - left out of the manifest
   */
  readonly redisKeepalivePool?: number;

  /**
   * The nodes of a Redis cluster, as host:port.
   *
   * Written as `redis_cluster_nodes`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterNodes?: string[];

  /**
   * The name of the Redis cluster.
   *
   * Written as `redis_cluster_name`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterName?: string;

  /**
   * Speaks TLS to the cluster.
   *
   * Written as `redis_cluster_ssl`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSsl?: boolean;

  /**
   * Verifies the certificates of the cluster.
   *
   * Written as `redis_cluster_ssl_verify`.
   *
   * @default - left out of the manifest
   */
  readonly redisClusterSslVerify?: boolean;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Answers in the backend's place. */
export interface MockingConfig {
  /**
   * A template for the body.
   *
   * Written as `response_example`.
   *
   * @default - left out of the manifest
   */
  readonly responseExample?: string;

  /**
   * A JSON Schema to make a body from, using the example of each property.
   *
   * Written as `response_schema`.
   *
   * @default - left out of the manifest
   */
  readonly responseSchema?: { [key: string]: any };

  /**
   * The status.
   *
   * Written as `response_status`.
   *
   * @default 200
   */
  readonly responseStatus?: number;

  /**
   * JSON, XML, HTML or plain text.
   *
   * Written as `content_type`.
   *
   * @default "application/json;charset=utf8"
   */
  readonly contentType?: string;

  /**
   * Response headers. Values are templates.
   *
   * Written as `response_headers`.
   *
   * @default - left out of the manifest
   */
  readonly responseHeaders?: { [key: string]: string };

  /**
   * Sends x-mock-by.
   *
   * Written as `with_mock_header`.
   *
   * @default true
   */
  readonly withMockHeader?: boolean;

  /**
   * How many seconds to wait first.
   *
   * @default 0
   */
  readonly delay?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** One authentication plugin, by its name. */
export interface MultiAuthMethod {
  /**
   * Identifies a consumer by an API key.
   *
   * Written as `key-auth`.
   *
   * @default - left out of the manifest
   */
  readonly keyAuth?: KeyAuthConfig;

  /**
   * Identifies a consumer by a user name and a password.
   *
   * Written as `basic-auth`.
   *
   * @default - left out of the manifest
   */
  readonly basicAuth?: BasicAuthConfig;

  /**
   * Identifies a consumer by a JSON Web Token.
   *
   * Written as `jwt-auth`.
   *
   * @default - left out of the manifest
   */
  readonly jwtAuth?: JwtAuthConfig;

  /**
   * Identifies a consumer by a signature over parts of the request.
   *
   * Written as `hmac-auth`.
   *
   * @default - left out of the manifest
   */
  readonly hmacAuth?: HmacAuthConfig;

  /**
   * Fields that have no prop of their own, in the vendor's spelling.
   *
   * @default - left out of the manifest
   */
  readonly extraFields?: { [key: string]: any };
}

/** Takes any one of several kinds of credential. */
export interface MultiAuthConfig {
  /**
   * Tried in order, until one succeeds.
   *
   * Written as `auth_plugins`.
   */
  readonly authPlugins: MultiAuthMethod[];

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Where responses are kept. */
export enum ProxyCacheConfigCacheStrategy {
  /** Written as `"disk"`. */
  DISK = "disk",
  /** Written as `"memory"`. */
  MEMORY = "memory",
}

export enum ProxyCacheConfigCacheMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"POST"`. */
  POST = "POST",
  /** Written as `"HEAD"`. */
  HEAD = "HEAD",
}

/** Keeps responses, and answers from them. */
export interface ProxyCacheConfig {
  /**
   * Where responses are kept.
   *
   * Written as `cache_strategy`.
   *
   * @default "disk"
   */
  readonly cacheStrategy?: ProxyCacheConfigCacheStrategy;

  /**
   * The store: memory_cache for the strategy memory.
   *
   * Written as `cache_zone`.
   *
   * @default "disk_cache_one"
   */
  readonly cacheZone?: string;

  /**
   * Parts of the key, each a $variable or text.
   *
   * Written as `cache_key`.
   *
   * @default ["$host","$request_uri"]
   */
  readonly cacheKey?: string[];

  /**
   * The methods that are cached.
   *
   * Written as `cache_method`.
   *
   * @default ["GET","HEAD"]
   */
  readonly cacheMethod?: ProxyCacheConfigCacheMethod[];

  /**
   * The statuses that are kept.
   *
   * Written as `cache_http_status`.
   *
   * @default [200,301,404]
   */
  readonly cacheHttpStatus?: number[];

  /**
   * The cache is not asked when these, joined, are neither empty nor 0.
   *
   * Written as `cache_bypass`.
   *
   * @default - left out of the manifest
   */
  readonly cacheBypass?: string[];

  /**
   * The response is not kept when these, joined, are neither empty nor 0.
   *
   * Written as `no_cache`.
   *
   * @default - left out of the manifest
   */
  readonly noCache?: string[];

  /**
   * How many seconds a response is kept in memory. The disk ignores it.
   *
   * Written as `cache_ttl`.
   *
   * @default 300
   */
  readonly cacheTtl?: number;

  /**
   * In memory, follows the Cache-Control of requests and responses.
   *
   * Written as `cache_control`.
   *
   * @default false
   */
  readonly cacheControl?: boolean;

  /**
   * Keeps Cache-Control and Expires from the client.
   *
   * Written as `hide_cache_headers`.
   *
   * @default false
   */
  readonly hideCacheHeaders?: boolean;

  /**
   * Keeps the responses of each consumer apart.
   *
   * Written as `consumer_isolation`.
   *
   * @default true
   */
  readonly consumerIsolation?: boolean;

  /**
   * In memory, also keeps responses that set a cookie.
   *
   * Written as `cache_set_cookie`.
   *
   * @default false
   */
  readonly cacheSetCookie?: boolean;

  /**
   * The size, in bytes, from which a body is not kept in memory.
   *
   * Written as `max_resp_body_size`.
   *
   * @default 67108864
   */
  readonly maxRespBodySize?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** What path does to the request's own. */
export enum ProxyMirrorConfigPathConcatMode {
  /** Written as `"replace"`. */
  REPLACE = "replace",
  /** Written as `"prefix"`. */
  PREFIX = "prefix",
}

/** Sends a copy of requests to another service, and drops its answers. */
export interface ProxyMirrorConfig {
  /** Where the copy goes, such as http://shadow.shop.svc.cluster.local:8080. */
  readonly host: string;

  /**
   * The path of the copy.
   *
   * @default - left out of the manifest
   */
  readonly path?: string;

  /**
   * What path does to the request's own.
   *
   * Written as `path_concat_mode`.
   *
   * @default "replace"
   */
  readonly pathConcatMode?: ProxyMirrorConfigPathConcatMode;

  /**
   * The share that is copied.
   *
   * Written as `sample_ratio`.
   *
   * @default 1
   */
  readonly sampleRatio?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** The method to send. */
export enum ProxyRewriteConfigMethod {
  /** Written as `"GET"`. */
  GET = "GET",
  /** Written as `"POST"`. */
  POST = "POST",
  /** Written as `"PUT"`. */
  PUT = "PUT",
  /** Written as `"HEAD"`. */
  HEAD = "HEAD",
  /** Written as `"DELETE"`. */
  DELETE = "DELETE",
  /** Written as `"OPTIONS"`. */
  OPTIONS = "OPTIONS",
  /** Written as `"MKCOL"`. */
  MKCOL = "MKCOL",
  /** Written as `"COPY"`. */
  COPY = "COPY",
  /** Written as `"MOVE"`. */
  MOVE = "MOVE",
  /** Written as `"PROPFIND"`. */
  PROPFIND = "PROPFIND",
  /** Written as `"LOCK"`. */
  LOCK = "LOCK",
  /** Written as `"UNLOCK"`. */
  UNLOCK = "UNLOCK",
  /** Written as `"PATCH"`. */
  PATCH = "PATCH",
  /** Written as `"TRACE"`. */
  TRACE = "TRACE",
}

/** Changes to request headers. */
export interface ProxyRewriteConfigHeaders {
  /**
   * Further header lines. Values are templates, and may use the groups of regex_uri.
   *
   * @default - left out of the manifest
   */
  readonly add?: { [key: string]: string };

  /**
   * Headers to replace.
   *
   * @default - left out of the manifest
   */
  readonly set?: { [key: string]: string };

  /**
   * Headers to remove.
   *
   * @default - left out of the manifest
   */
  readonly remove?: string[];
}

/** Changes the request that the backend gets. */
export interface ProxyRewriteConfig {
  /**
   * A template for the whole path. Wins over regex_uri.
   *
   * @default - left out of the manifest
   */
  readonly uri?: string;

  /**
   * A pattern and its replacement, then any further pairs.
   *
   * Written as `regex_uri`.
   *
   * @default - left out of the manifest
   */
  readonly regexUri?: string[];

  /**
   * The Host header to send.
   *
   * @default - left out of the manifest
   */
  readonly host?: string;

  /**
   * The method to send.
   *
   * @default - left out of the manifest
   */
  readonly method?: ProxyRewriteConfigMethod;

  /**
   * Changes to request headers.
   *
   * @default - left out of the manifest
   */
  readonly headers?: ProxyRewriteConfigHeaders;

  /**
   * Works on the target as it was sent, with no decoding or encoding.
   *
   * Written as `use_real_request_uri_unsafe`.
   *
   * @default false
   */
  readonly useRealRequestUriUnsafe?: boolean;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Takes the client's address from what a proxy in front says. */
export interface RealIpConfig {
  /** The variable that holds the address, such as http_x_forwarded_for. */
  readonly source: string;

  /**
   * The proxies to believe. Without it, every client can choose its own address.
   *
   * Written as `trusted_addresses`.
   *
   * @default - left out of the manifest
   */
  readonly trustedAddresses?: string[];

  /**
   * Skips the trusted addresses at the end of X-Forwarded-For.
   *
   * @default false
   */
  readonly recursive?: boolean;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Answers with a redirect. */
export interface RedirectConfig {
  /**
   * The Location, with $name for a variable.
   *
   * @default - left out of the manifest
   */
  readonly uri?: string;

  /**
   * A pattern for the path, and its replacement.
   *
   * Written as `regex_uri`.
   *
   * @default - left out of the manifest
   */
  readonly regexUri?: string[];

  /**
   * Sends plain HTTP to APISIX's own TLS port, which is 9443 as shipped.
   *
   * Written as `http_to_https`.
   *
   * @default - left out of the manifest
   */
  readonly httpToHttps?: boolean;

  /**
   * The status. It does not apply to http_to_https.
   *
   * Written as `ret_code`.
   *
   * @default 302
   */
  readonly retCode?: number;

  /**
   * Percent-encodes the path of the Location.
   *
   * Written as `encode_uri`.
   *
   * @default false
   */
  readonly encodeUri?: boolean;

  /**
   * Adds the request's query.
   *
   * Written as `append_query_string`.
   *
   * @default false
   */
  readonly appendQueryString?: boolean;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Lets requests in, or refuses them, by the host of their Referer. */
export interface RefererRestrictionConfig {
  /**
   * Only these hosts are let in. A leading * stands for any text.
   *
   * @default - left out of the manifest
   */
  readonly whitelist?: string[];

  /**
   * These hosts are refused.
   *
   * @default - left out of the manifest
   */
  readonly blacklist?: string[];

  /**
   * Lets in a request whose Referer is absent or is no URL.
   *
   * Written as `bypass_missing`.
   *
   * @default false
   */
  readonly bypassMissing?: boolean;

  /**
   * The message of a refusal.
   *
   * @default "Your referer host is not allowed"
   */
  readonly message?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** The kind of id. */
export enum RequestIdConfigAlgorithm {
  /** Written as `"uuid"`. */
  UUID = "uuid",
  /** Written as `"uuidv7"`. */
  UUIDV7 = "uuidv7",
  /** Written as `"nanoid"`. */
  NANOID = "nanoid",
  /** Written as `"ksuid"`. */
  KSUID = "ksuid",
  /** Written as `"range_id"`. */
  RANGE_ID = "range_id",
}

/** The form of an id, for the algorithm range_id. */
export interface RequestIdConfigRangeId {
  /**
   * How many characters an id has.
   *
   * @default 16
   */
  readonly length?: number;

  /**
   * The characters to draw from.
   *
   * Written as `char_set`.
   *
   * @default "abcdefghijklmnopqrstuvwxyzABCDEFGHIGKLMNOPQRSTUVWXYZ0123456789"
   */
  readonly charSet?: string;
}

/** Gives each request an id, unless it brings one. */
export interface RequestIdConfig {
  /**
   * The header that holds the id.
   *
   * Written as `header_name`.
   *
   * @default "X-Request-Id"
   */
  readonly headerName?: string;

  /**
   * Sends the id to the client too.
   *
   * Written as `include_in_response`.
   *
   * @default true
   */
  readonly includeInResponse?: boolean;

  /**
   * The kind of id.
   *
   * @default "uuid"
   */
  readonly algorithm?: RequestIdConfigAlgorithm;

  /**
   * The form of an id, for the algorithm range_id.
   *
   * Written as `range_id`.
   *
   * @default {}
   */
  readonly rangeId?: RequestIdConfigRangeId;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Checks requests against JSON Schemas, before authentication. */
export interface RequestValidationConfig {
  /**
   * A schema for the headers, whose values are strings.
   *
   * Written as `header_schema`.
   *
   * @default - left out of the manifest
   */
  readonly headerSchema?: { [key: string]: any };

  /**
   * A schema for a JSON or form body. A request with no body is refused.
   *
   * Written as `body_schema`.
   *
   * @default - left out of the manifest
   */
  readonly bodySchema?: { [key: string]: any };

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 400
   */
  readonly rejectedCode?: number;

  /**
   * The body of a refusal. Without it, the first fault is sent.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * The largest body, in bytes. A larger one is refused.
   *
   * Written as `max_req_body_size`.
   *
   * @default 67108864
   */
  readonly maxReqBodySize?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Whether the first match is replaced, or all. */
export enum ResponseRewriteConfigFiltersScope {
  /** Written as `"once"`. */
  ONCE = "once",
  /** Written as `"global"`. */
  GLOBAL = "global",
}

export interface ResponseRewriteConfigFilters {
  /** What to look for. */
  readonly regex: string;

  /** Its replacement, with $1 for a group. */
  readonly replace: string;

  /**
   * Whether the first match is replaced, or all.
   *
   * @default "once"
   */
  readonly scope?: ResponseRewriteConfigFiltersScope;

  /**
   * The flags of the expression, such as i to ignore case.
   *
   * @default "jo"
   */
  readonly options?: string;
}

/** Changes to response headers. */
export interface ResponseRewriteConfigHeaders {
  /**
   * Further lines, as "Name: value". A value has no colon.
   *
   * @default - left out of the manifest
   */
  readonly add?: string[];

  /**
   * Headers to replace. Values are templates.
   *
   * @default - left out of the manifest
   */
  readonly set?: { [key: string]: string };

  /**
   * Headers to remove.
   *
   * @default - left out of the manifest
   */
  readonly remove?: string[];
}

/** Changes the response, whether it is the backend's or the gateway's own. */
export interface ResponseRewriteConfig {
  /**
   * The status to send.
   *
   * Written as `status_code`.
   *
   * @default - left out of the manifest
   */
  readonly statusCode?: number;

  /**
   * The body to send.
   *
   * @default - left out of the manifest
   */
  readonly body?: string;

  /**
   * The body is given in base64.
   *
   * Written as `body_base64`.
   *
   * @default false
   */
  readonly bodyBase64?: boolean;

  /**
   * Replacements in the body, made in order.
   *
   * @default - left out of the manifest
   */
  readonly filters?: ResponseRewriteConfigFilters[];

  /**
   * Changes to response headers.
   *
   * @default - left out of the manifest
   */
  readonly headers?: ResponseRewriteConfigHeaders;

  /**
   * Nothing is changed unless this holds. An expression list, such as [["arg_v", "==", "2"]].
   *
   * @default - left out of the manifest
   */
  readonly vars?: any[];

  /**
   * How many bytes of a body the filters are given. The rest is cut off.
   *
   * Written as `max_resp_body_size`.
   *
   * @default 67108864
   */
  readonly maxRespBodySize?: number;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

export interface TrafficSplitMatch {
  /** A condition. An expression list, such as [["arg_v", "==", "2"]]. */
  readonly vars: any[];
}

export interface TrafficSplitNode {
  /** A name, such as web.shop.svc.cluster.local, or an address. */
  readonly host: string;

  /**
   * Without it, the scheme's.
   *
   * @default - left out of the manifest
   */
  readonly port?: number;

  /** Its share among the nodes. */
  readonly weight: number;

  /**
   * Nodes of a lower priority are used only when these fail.
   *
   * @default - left out of the manifest
   */
  readonly priority?: number;

  /**
   * Anything; it has no effect on requests.
   *
   * @default - left out of the manifest
   */
  readonly metadata?: { [key: string]: any };
}

/** Which Host is sent. */
export enum TrafficSplitPassHost {
  /** Written as `"pass"`. */
  PASS = "pass",
  /** Written as `"node"`. */
  NODE = "node",
  /** Written as `"rewrite"`. */
  REWRITE = "rewrite",
}

/** In seconds. */
export interface TrafficSplitTimeout {
  /** To connect. */
  readonly connect: number;

  /** Between two writes. */
  readonly send: number;

  /** Between two reads. */
  readonly read: number;
}

/** An upstream of its own. */
export interface TrafficSplitUpstream {
  /**
   * What to connect to.
   *
   * @default - left out of the manifest
   */
  readonly nodes?: TrafficSplitNode[];

  /**
   * The balancer: roundrobin, chash, least_conn or ewma.
   *
   * @default "roundrobin"
   */
  readonly type?: string;

  /**
   * For chash, what the key names: vars, header, cookie, consumer or vars_combinations.
   *
   * Written as `hash_on`.
   *
   * @default - left out of the manifest
   */
  readonly hashOn?: string;

  /**
   * For chash, what to hash.
   *
   * @default - left out of the manifest
   */
  readonly key?: string;

  /**
   * The protocol, such as http or https.
   *
   * @default "http"
   */
  readonly scheme?: string;

  /**
   * Which Host is sent.
   *
   * Written as `pass_host`.
   *
   * @default "pass"
   */
  readonly passHost?: TrafficSplitPassHost;

  /**
   * The Host to send, with pass_host rewrite.
   *
   * Written as `upstream_host`.
   *
   * @default - left out of the manifest
   */
  readonly upstreamHost?: string;

  /**
   * In seconds.
   *
   * @default - left out of the manifest
   */
  readonly timeout?: TrafficSplitTimeout;

  /**
   * Fields that have no prop of their own, in the vendor's spelling.
   *
   * @default - left out of the manifest
   */
  readonly extraFields?: { [key: string]: any };
}

export interface TrafficSplitTarget {
  /**
   * An upstream of its own.
   *
   * @default - left out of the manifest
   */
  readonly upstream?: TrafficSplitUpstream;

  /**
   * The id of an upstream that APISIX holds.
   *
   * Written as `upstream_id`.
   *
   * @default - left out of the manifest
   */
  readonly upstreamId?: string;

  /**
   * Its share. With no upstream, the share is the route's own.
   *
   * @default 1
   */
  readonly weight?: number;
}

export interface TrafficSplitRule {
  /**
   * Conditions, of which one must hold.
   *
   * @default - left out of the manifest
   */
  readonly match?: TrafficSplitMatch[];

  /**
   * Who shares.
   *
   * Written as `weighted_upstreams`.
   *
   * @default [{}]
   */
  readonly weightedUpstreams?: TrafficSplitTarget[];
}

/** Shares requests between upstreams, in place of the rule's weights. */
export interface TrafficSplitConfig {
  /**
   * The first that matches is used.
   *
   * @default - left out of the manifest
   */
  readonly rules?: TrafficSplitRule[];

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Lets clients in, or refuses them, by their User-Agent. */
export interface UaRestrictionConfig {
  /**
   * Regular expressions, of which one must be found in it.
   *
   * @default - left out of the manifest
   */
  readonly allowlist?: string[];

  /**
   * Regular expressions, of which none may be found in it.
   *
   * @default - left out of the manifest
   */
  readonly denylist?: string[];

  /**
   * Lets in a request that has no User-Agent.
   *
   * Written as `bypass_missing`.
   *
   * @default false
   */
  readonly bypassMissing?: boolean;

  /**
   * The message of a refusal.
   *
   * @default "Not allowed"
   */
  readonly message?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

/** Refuses requests by their path and query. */
export interface UriBlockerConfig {
  /**
   * Regular expressions, searched in the decoded path and the raw query.
   *
   * Written as `block_rules`.
   */
  readonly blockRules: string[];

  /**
   * Ignores case.
   *
   * Written as `case_insensitive`.
   *
   * @default false
   */
  readonly caseInsensitive?: boolean;

  /**
   * The status of a refusal.
   *
   * Written as `rejected_code`.
   *
   * @default 403
   */
  readonly rejectedCode?: number;

  /**
   * The message of a refusal.
   *
   * Written as `rejected_msg`.
   *
   * @default - left out of the manifest
   */
  readonly rejectedMsg?: string;

  /**
   * What every plugin can be told.
   *
   * Written as `_meta`.
   *
   * @default - left out of the manifest
   */
  readonly meta?: PluginMeta;
}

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
export interface ApisixPluginEntry {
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
  readonly plugins?: ApisixPluginEntry[];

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
  readonly plugins?: ApisixPluginEntry[];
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
  readonly plugins?: ApisixPluginEntry[];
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
  readonly plugins: ApisixPluginEntry[];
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
  readonly plugins: ApisixPluginEntry[];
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
