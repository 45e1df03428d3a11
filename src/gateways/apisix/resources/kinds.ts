import { Kind } from '../../../manifests/kind';
import { APISIX_CONSUMER } from './apisix-consumer';
import { APISIX_ROUTE } from './apisix-route';
import { APISIX_TLS } from './apisix-tls';
import { APISIX_UPSTREAM } from './apisix-upstream';
import { CONSUMER } from './consumer';
import { GATEWAY_PROXY } from './gateway-proxy';
import { APISIX_GLOBAL_RULE, APISIX_PLUGIN_CONFIG, PLUGIN_CONFIG } from './plugin-sets';
import { BACKEND_TRAFFIC_POLICY, HTTP_ROUTE_POLICY, L4_ROUTE_POLICY } from './policies';

export const APISIX_KINDS: Kind[] = [
  APISIX_ROUTE,
  APISIX_UPSTREAM,
  APISIX_CONSUMER,
  APISIX_PLUGIN_CONFIG,
  APISIX_GLOBAL_RULE,
  APISIX_TLS,
  BACKEND_TRAFFIC_POLICY,
  CONSUMER,
  GATEWAY_PROXY,
  HTTP_ROUTE_POLICY,
  L4_ROUTE_POLICY,
  PLUGIN_CONFIG,
];
