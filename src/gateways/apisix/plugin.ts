import type { ISecret } from 'cdk8s-plus-28';
import type { IExtension } from '../../constructs/extension';
import { toVendorSpelling } from '../../manifests/l1';
import type * as l1 from './resources/l1.generated';
import { PLUGIN_STRUCTS, PluginStruct } from './resources/plugins';

/**
 * An APISIX plugin with its config.
 *
 * Each factory takes an optional Secret, in the namespace of the object that uses the plugin. The controller writes
 * its entries over the config as strings, and a key with dots is a path, as in `headers.set.X-Token`.
 */
export class ApisixPlugin implements IExtension {
  /**
   * Any plugin, with its config in APISIX's own spelling.
   *
   * It also takes the rarer forms of a typed plugin's fields, such as a template for a `count`.
   */
  public static custom(name: string, config: { [key: string]: unknown } = {}, secret?: ISecret): ApisixPlugin {
    return new ApisixPlugin(name, config, secret);
  }

  /** Rests the backend for a while, for a host and path that keep failing. */
  public static apiBreaker(config: l1.ApiBreakerConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('api-breaker', 'ApiBreakerConfig', config, secret);
  }

  /** Sends a consumer's labels to the backend. */
  public static attachConsumerLabel(config: l1.AttachConsumerLabelConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('attach-consumer-label', 'AttachConsumerLabelConfig', config, secret);
  }

  /** Identifies a consumer by a user name and a password. */
  public static basicAuth(config: l1.BasicAuthConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('basic-auth', 'BasicAuthConfig', config, secret);
  }

  /** Limits the size of request bodies. */
  public static clientControl(config: l1.ClientControlConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('client-control', 'ClientControlConfig', config, secret);
  }

  /** Lets only some consumers in. */
  public static consumerRestriction(config: l1.ConsumerRestrictionConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('consumer-restriction', 'ConsumerRestrictionConfig', config, secret);
  }

  /** Answers preflights, and tells browsers which origins may read responses. */
  public static cors(config: l1.CorsConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('cors', 'CorsConfig', config, secret);
  }

  /** Demands a signed token, in both a cookie and a header, of requests that change things. */
  public static csrf(config: l1.CsrfConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('csrf', 'CsrfConfig', config, secret);
  }

  /** Replaces the body of the response, or puts text around it. */
  public static echo(config: l1.EchoConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('echo', 'EchoConfig', config, secret);
  }

  /** Delays requests, or answers them in the backend's place. */
  public static faultInjection(config: l1.FaultInjectionConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('fault-injection', 'FaultInjectionConfig', config, secret);
  }

  /** Asks another service whether a request may pass. */
  public static forwardAuth(config: l1.ForwardAuthConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('forward-auth', 'ForwardAuthConfig', config, secret);
  }

  /** Identifies a consumer by a signature over parts of the request. */
  public static hmacAuth(config: l1.HmacAuthConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('hmac-auth', 'HmacAuthConfig', config, secret);
  }

  /** Lets clients in, or refuses them, by their address. */
  public static ipRestriction(config: l1.IpRestrictionConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('ip-restriction', 'IpRestrictionConfig', config, secret);
  }

  /** Identifies a consumer by a JSON Web Token. */
  public static jwtAuth(config: l1.JwtAuthConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('jwt-auth', 'JwtAuthConfig', config, secret);
  }

  /** Identifies a consumer by an API key. */
  public static keyAuth(config: l1.KeyAuthConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('key-auth', 'KeyAuthConfig', config, secret);
  }

  /** Limits how many requests are in flight. */
  public static limitConn(config: l1.LimitConnConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('limit-conn', 'LimitConnConfig', config, secret);
  }

  /** Limits how many requests pass in a window of time. */
  public static limitCount(config: l1.LimitCountConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('limit-count', 'LimitCountConfig', config, secret);
  }

  /** Spaces requests out, with a leaky bucket. */
  public static limitReq(config: l1.LimitReqConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('limit-req', 'LimitReqConfig', config, secret);
  }

  /** Answers in the backend's place. */
  public static mocking(config: l1.MockingConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('mocking', 'MockingConfig', config, secret);
  }

  /** Takes any one of several kinds of credential. */
  public static multiAuth(config: l1.MultiAuthConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('multi-auth', 'MultiAuthConfig', config, secret);
  }

  /** Keeps responses, and answers from them. */
  public static proxyCache(config: l1.ProxyCacheConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('proxy-cache', 'ProxyCacheConfig', config, secret);
  }

  /** Sends a copy of requests to another service, and drops its answers. */
  public static proxyMirror(config: l1.ProxyMirrorConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('proxy-mirror', 'ProxyMirrorConfig', config, secret);
  }

  /** Changes the request that the backend gets. */
  public static proxyRewrite(config: l1.ProxyRewriteConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('proxy-rewrite', 'ProxyRewriteConfig', config, secret);
  }

  /** Takes the client's address from what a proxy in front says. */
  public static realIp(config: l1.RealIpConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('real-ip', 'RealIpConfig', config, secret);
  }

  /** Answers with a redirect. */
  public static redirect(config: l1.RedirectConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('redirect', 'RedirectConfig', config, secret);
  }

  /** Lets requests in, or refuses them, by the host of their Referer. */
  public static refererRestriction(config: l1.RefererRestrictionConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('referer-restriction', 'RefererRestrictionConfig', config, secret);
  }

  /** Gives each request an id, unless it brings one. */
  public static requestId(config: l1.RequestIdConfig = {}, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('request-id', 'RequestIdConfig', config, secret);
  }

  /** Checks requests against JSON Schemas, before authentication. */
  public static requestValidation(config: l1.RequestValidationConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('request-validation', 'RequestValidationConfig', config, secret);
  }

  /** Changes the response, whether it is the backend's or the gateway's own. */
  public static responseRewrite(config: l1.ResponseRewriteConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('response-rewrite', 'ResponseRewriteConfig', config, secret);
  }

  /** Shares requests between upstreams, in place of the rule's weights. */
  public static trafficSplit(config: l1.TrafficSplitConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('traffic-split', 'TrafficSplitConfig', config, secret);
  }

  /** Lets clients in, or refuses them, by their User-Agent. */
  public static uaRestriction(config: l1.UaRestrictionConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('ua-restriction', 'UaRestrictionConfig', config, secret);
  }

  /** Refuses requests by their path and query. */
  public static uriBlocker(config: l1.UriBlockerConfig, secret?: ISecret): ApisixPlugin {
    return ApisixPlugin.typed('uri-blocker', 'UriBlockerConfig', config, secret);
  }

  private static typed(name: string, struct: PluginStruct, props: object, secret?: ISecret): ApisixPlugin {
    const config = toVendorSpelling(PLUGIN_STRUCTS[struct], props, `The APISIX plugin ${name}`);
    return new ApisixPlugin(name, config as Record<string, unknown>, secret);
  }

  public readonly vendor = 'APISIX';

  private constructor(
    /** Its name in APISIX, such as `limit-count`. */
    public readonly name: string,
    /** In APISIX's own spelling. */
    public readonly config: { [key: string]: unknown },
    /** The Secret whose entries are written over the config. */
    public readonly secret?: ISecret,
  ) {}
}
