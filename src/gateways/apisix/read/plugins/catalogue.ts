import type { FilterRole } from '../../../../proxy/filter';
import { lazy } from '../../../../proxy/lazy';
import { apiBreaker } from './api-breaker';
import { attachConsumerLabel } from './attach-consumer-label';
import { basicAuth } from './basic-auth';
import { clientControl } from './client-control';
import { consumerRestriction } from './consumer-restriction';
import { cors } from './cors';
import { csrf } from './csrf';
import { echo } from './echo';
import { faultInjection } from './fault-injection';
import { forwardAuth } from './forward-auth';
import { hmacAuth } from './hmac-auth';
import { ipRestriction } from './ip-restriction';
import { jwtAuth } from './jwt-auth';
import { keyAuth } from './key-auth';
import { limitConn } from './limit-conn';
import { limitCount } from './limit-count';
import { limitReq } from './limit-req';
import { mocking } from './mocking';
import { multiAuth, OTHER_AUTH_PLUGINS } from './multi-auth';
import type { Plugin } from './plugin';
import { proxyCache } from './proxy-cache';
import { proxyMirror } from './proxy-mirror';
import { proxyRewrite } from './proxy-rewrite';
import { realIp } from './real-ip';
import { redirect } from './redirect';
import { refererRestriction } from './referer-restriction';
import { requestId } from './request-id';
import { requestValidation } from './request-validation';
import { responseRewrite } from './response-rewrite';
import { trafficSplit } from './traffic-split';
import { uaRestriction } from './ua-restriction';
import { uriBlocker } from './uri-blocker';

type PluginPhase = 'rewrite' | 'access' | 'beforeProxy' | 'headerFilter';

/** What APISIX knows a plugin's name for. */
export interface Listing {
  /** Within a phase, a higher one runs earlier. */
  readonly priority: number;
  /** Present for a plugin that is simulated. */
  readonly plugin?: Plugin;
  readonly role: FilterRole;
  /** For one that is not: where it can bear on a request. None for one that cannot, which is passed over. */
  readonly phases: readonly PluginPhase[];
  /** It is left out of APISIX's default list of plugins. */
  readonly isOff?: boolean;
  /** On a consumer it is a credential. */
  readonly isCredential?: boolean;
}

type Row = readonly [priority: number, name: string, how: Plugin | readonly PluginPhase[], state?: 'off'];

const NONE: readonly PluginPhase[] = [];
const REWRITE: readonly PluginPhase[] = ['rewrite'];
const ACCESS: readonly PluginPhase[] = ['access'];
const RESPONSE: readonly PluginPhase[] = ['headerFilter'];
const REWRITE_ON: readonly PluginPhase[] = ['rewrite', 'headerFilter'];
const ACCESS_ON: readonly PluginPhase[] = ['access', 'headerFilter'];
const BEFORE_PROXY: readonly PluginPhase[] = ['beforeProxy'];

/** A plugin that the operator has added. */
export const CUSTOM_PLUGIN: Listing = { priority: Infinity, role: 'not-modelled', phases: REWRITE_ON };

function listingsOf(rows: readonly Row[]): ReadonlyMap<string, Listing> {
  return new Map(rows.map(([priority, name, how, state]) => {
    const [plugin, phases] = 'read' in how ? [how, NONE] : [undefined, how];
    const role = plugin?.role ?? (phases.length > 0 ? 'not-modelled' : 'other');
    const isCredential = plugin?.credential !== undefined || OTHER_AUTH_PLUGINS.includes(name);
    return [name, { priority, plugin, role, phases, isOff: state === 'off', isCredential }];
  }));
}

export const streamPlugins = lazy(() => listingsOf([
  [3000, 'ip-restriction', ipRestriction],
  [1003, 'limit-conn', limitConn],
  [1000, 'mqtt-proxy', ACCESS],
  [966, 'traffic-split', trafficSplit],
  [500, 'prometheus', NONE, 'off'],
  [401, 'syslog', NONE],
]));

/** Every HTTP plugin that APISIX ships with, in running order. */
export const httpPlugins = lazy(() => listingsOf([
  [23000, 'real-ip', realIp],
  [22950, 'exit-transformer', REWRITE, 'off'],
  [22900, 'ai', NONE],
  [22000, 'client-control', clientControl],
  [21991, 'proxy-buffering', NONE],
  [21990, 'proxy-control', NONE],
  [12015, 'request-id', requestId],
  [12011, 'zipkin', REWRITE],
  [12010, 'skywalking', REWRITE, 'off'],
  [12009, 'opentelemetry', REWRITE, 'off'],
  [12000, 'ext-plugin-pre-req', REWRITE],
  [11000, 'fault-injection', faultInjection],
  [10900, 'mocking', mocking],
  [10000, 'serverless-pre-function', REWRITE_ON],
  [4010, 'batch-requests', NONE, 'off'],
  [4000, 'cors', cors],
  [3000, 'ip-restriction', ipRestriction],
  [2999, 'ua-restriction', uaRestriction],
  [2990, 'referer-restriction', refererRestriction],
  [2980, 'csrf', csrf],
  [2900, 'uri-blocker', uriBlocker],
  [2800, 'request-validation', requestValidation],
  [2700, 'chaitin-waf', ACCESS_ON],
  [2600, 'multi-auth', multiAuth],
  [2599, 'openid-connect', REWRITE],
  [2598, 'saml-auth', REWRITE],
  [2597, 'cas-auth', ACCESS],
  [2560, 'authz-casbin', REWRITE],
  [2559, 'authz-casdoor', ACCESS],
  [2555, 'wolf-rbac', REWRITE],
  [2541, 'ldap-auth-advanced', REWRITE],
  [2540, 'ldap-auth', REWRITE],
  [2530, 'hmac-auth', hmacAuth],
  [2520, 'basic-auth', basicAuth],
  [2510, 'jwt-auth', jwtAuth],
  [2509, 'jwe-decrypt', REWRITE],
  [2500, 'key-auth', keyAuth],
  [2430, 'dingtalk-auth', REWRITE],
  [2420, 'feishu-auth', REWRITE],
  [2410, 'acl', ACCESS],
  [2400, 'consumer-restriction', consumerRestriction],
  [2399, 'attach-consumer-label', attachConsumerLabel],
  [2002, 'forward-auth', forwardAuth],
  [2001, 'opa', ACCESS],
  [2000, 'authz-keycloak', ACCESS],
  [1500, 'data-mask', NONE],
  [1091, 'error-log-logger', NONE, 'off'],
  [1085, 'proxy-cache', proxyCache],
  [1080, 'body-transformer', REWRITE_ON],
  [1073, 'ai-request-rewrite', ACCESS],
  [1072, 'ai-prompt-guard', ACCESS],
  [1071, 'ai-prompt-template', REWRITE],
  [1070, 'ai-prompt-decorator', REWRITE],
  [1060, 'ai-rag', ACCESS],
  [1041, 'ai-proxy-multi', ACCESS],
  [1040, 'ai-proxy', ACCESS],
  [1035, 'ai-cache', ACCESS_ON],
  [1031, 'ai-aws-content-moderation', ACCESS_ON],
  [1030, 'ai-rate-limiting', ACCESS],
  [1029, 'ai-aliyun-content-moderation', ACCESS_ON],
  [1028, 'ai-lakera-guard', ACCESS_ON],
  [1010, 'proxy-mirror', proxyMirror],
  [1009, 'graphql-proxy-cache', ACCESS_ON],
  [1008, 'proxy-rewrite', proxyRewrite],
  [1006, 'workflow', ACCESS],
  [1005, 'api-breaker', apiBreaker],
  [1004, 'graphql-limit-count', ACCESS],
  [1003, 'limit-conn', limitConn],
  [1002, 'limit-count', limitCount],
  [1001, 'limit-req', limitReq],
  [1000, 'node-status', NONE, 'off'],
  [996, 'brotli', RESPONSE, 'off'],
  [995, 'gzip', RESPONSE],
  [990, 'server-info', NONE, 'off'],
  [967, 'traffic-label', ACCESS],
  [966, 'traffic-split', trafficSplit],
  [900, 'redirect', redirect],
  [899, 'response-rewrite', responseRewrite],
  [512, 'oas-validator', ACCESS],
  [510, 'mcp-bridge', ACCESS],
  [509, 'degraphql', ACCESS],
  [508, 'kafka-proxy', ACCESS],
  [507, 'dubbo-proxy', ACCESS, 'off'],
  [506, 'grpc-transcode', ACCESS_ON],
  [505, 'grpc-web', ACCESS_ON],
  [504, 'http-dubbo', BEFORE_PROXY],
  [501, 'public-api', ACCESS],
  [500, 'prometheus', NONE],
  [495, 'datadog', NONE],
  [450, 'error-page', RESPONSE, 'off'],
  [415, 'lago', NONE],
  [414, 'loki-logger', NONE],
  [413, 'elasticsearch-logger', NONE],
  [412, 'echo', echo],
  [411, 'loggly', NONE],
  [410, 'http-logger', NONE],
  [409, 'splunk-hec-logging', NONE],
  [408, 'skywalking-logger', NONE],
  [407, 'google-cloud-logging', NONE],
  [406, 'sls-logger', NONE],
  [405, 'tcp-logger', NONE],
  [403, 'kafka-logger', NONE],
  [402, 'rocketmq-logger', NONE],
  [401, 'syslog', NONE],
  [400, 'udp-logger', NONE],
  [399, 'file-logger', NONE],
  [398, 'clickhouse-logger', NONE],
  [397, 'tencent-cloud-cls', NONE],
  [200, 'inspect', NONE],
  [100, 'log-rotate', NONE, 'off'],
  [0, 'example-plugin', REWRITE],
  [-43, 'gm', NONE, 'off'],
  [-44, 'ocsp-stapling', NONE, 'off'],
  [-1899, 'aws-lambda', ACCESS],
  [-1900, 'azure-functions', ACCESS],
  [-1901, 'openwhisk', ACCESS],
  [-1902, 'openfunction', ACCESS],
  [-2000, 'serverless-post-function', REWRITE_ON],
  [-3000, 'ext-plugin-post-req', ACCESS],
  [-4000, 'ext-plugin-post-resp', BEFORE_PROXY],
]));
