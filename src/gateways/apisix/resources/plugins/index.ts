import type { Fields, Schema } from '../../../../manifests/schema';
import { entryOf } from '../../../../proxy/collections';
import { API_BREAKER } from './api-breaker';
import { ATTACH_CONSUMER_LABEL } from './attach-consumer-label';
import { BASIC_AUTH } from './basic-auth';
import { CLIENT_CONTROL } from './client-control';
import { CONSUMER_RESTRICTION } from './consumer-restriction';
import { CORS } from './cors';
import { CSRF } from './csrf';
import { ECHO } from './echo';
import { FAULT_INJECTION } from './fault-injection';
import { FORWARD_AUTH } from './forward-auth';
import { HMAC_AUTH } from './hmac-auth';
import { IP_RESTRICTION } from './ip-restriction';
import { JWT_AUTH } from './jwt-auth';
import { KEY_AUTH } from './key-auth';
import { LIMIT_CONN } from './limit-conn';
import { LIMIT_COUNT } from './limit-count';
import { LIMIT_REQ } from './limit-req';
import { MOCKING } from './mocking';
import { MULTI_AUTH } from './multi-auth';
import { PROXY_CACHE } from './proxy-cache';
import { PROXY_MIRROR } from './proxy-mirror';
import { PROXY_REWRITE } from './proxy-rewrite';
import { REAL_IP } from './real-ip';
import { REDIRECT } from './redirect';
import { REFERER_RESTRICTION } from './referer-restriction';
import { REQUEST_ID } from './request-id';
import { REQUEST_VALIDATION } from './request-validation';
import { RESPONSE_REWRITE } from './response-rewrite';
import { TRAFFIC_SPLIT } from './traffic-split';
import { UA_RESTRICTION } from './ua-restriction';
import { URI_BLOCKER } from './uri-blocker';

/** The config of each plugin that is simulated, by the name of its struct. */
const PLUGIN_SCHEMAS = {
  ApiBreakerConfig: API_BREAKER,
  AttachConsumerLabelConfig: ATTACH_CONSUMER_LABEL,
  BasicAuthConfig: BASIC_AUTH,
  ClientControlConfig: CLIENT_CONTROL,
  ConsumerRestrictionConfig: CONSUMER_RESTRICTION,
  CorsConfig: CORS,
  CsrfConfig: CSRF,
  EchoConfig: ECHO,
  FaultInjectionConfig: FAULT_INJECTION,
  ForwardAuthConfig: FORWARD_AUTH,
  HmacAuthConfig: HMAC_AUTH,
  IpRestrictionConfig: IP_RESTRICTION,
  JwtAuthConfig: JWT_AUTH,
  KeyAuthConfig: KEY_AUTH,
  LimitConnConfig: LIMIT_CONN,
  LimitCountConfig: LIMIT_COUNT,
  LimitReqConfig: LIMIT_REQ,
  MockingConfig: MOCKING,
  MultiAuthConfig: MULTI_AUTH,
  ProxyCacheConfig: PROXY_CACHE,
  ProxyMirrorConfig: PROXY_MIRROR,
  ProxyRewriteConfig: PROXY_REWRITE,
  RealIpConfig: REAL_IP,
  RedirectConfig: REDIRECT,
  RefererRestrictionConfig: REFERER_RESTRICTION,
  RequestIdConfig: REQUEST_ID,
  RequestValidationConfig: REQUEST_VALIDATION,
  ResponseRewriteConfig: RESPONSE_REWRITE,
  TrafficSplitConfig: TRAFFIC_SPLIT,
  UaRestrictionConfig: UA_RESTRICTION,
  UriBlockerConfig: URI_BLOCKER,
};

export type PluginStruct = keyof typeof PLUGIN_SCHEMAS;

/** Fields that are shared stay shared, so that each becomes one struct. */
const narrowedFields = new Map<Fields, Fields>();

/**
 * Where a field has several forms, its struct takes the first, which is the usual one. So `count` is a plain number
 * in every language, and not a class that wraps a number or a template.
 */
function inUsualForm(schema: Schema): Schema {
  const { anyOf, items, properties, additionalProperties, ...details } = schema;
  if (anyOf) return { ...inUsualForm(anyOf[0]), ...details };
  return {
    ...details,
    items: items && inUsualForm(items),
    properties: properties && entryOf(narrowedFields, properties, fieldsInUsualForm),
    additionalProperties: additionalProperties && inUsualForm(additionalProperties),
  };
}

function fieldsInUsualForm(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, inUsualForm(field)]));
}

export const PLUGIN_STRUCTS = fieldsInUsualForm(PLUGIN_SCHEMAS) as Readonly<Record<PluginStruct, Schema>>;
