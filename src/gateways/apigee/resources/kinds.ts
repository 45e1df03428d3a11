import { Kind } from '../../../manifests/kind';
import { APIGEE_BACKEND_SERVICE, APIM_EXTENSION_POLICY } from './extension';
import * as policies from './policies';
import { API_OPERATION_SET, API_PRODUCT } from './products';
import { APIGEE_GATEWAY_POLICY, APIM_TEMPLATE, APIM_TEMPLATE_RULE } from './templates';

/** The operator's kinds whose fields are known. */
export const APIM_KINDS: readonly Kind<{ readonly spec: object }>[] = [
  APIM_EXTENSION_POLICY,
  APIGEE_BACKEND_SERVICE,
  API_PRODUCT,
  API_OPERATION_SET,
  APIM_TEMPLATE_RULE,
  APIM_TEMPLATE,
  APIGEE_GATEWAY_POLICY,
  policies.ASSIGN_MESSAGE,
  policies.JAVASCRIPT,
  policies.KVM,
  policies.OAS_VALIDATION,
  policies.RESPONSE_CACHE,
  policies.SERVICE_CALLOUT,
  policies.SPIKE_ARREST,
];
