import { Kind } from '../../../manifests/kind';
import { object, required } from '../../../manifests/schema';
import * as resources from './index';

/** L1s demand the fields that the reader only expects. */
function demanding(kind: Kind): Kind {
  const spec = kind.body.properties!.spec;
  const fields = Object.entries(spec.properties!).map(([name, field]) => [
    name,
    resources.isExpected(field) ? required(field) : field,
  ]);
  return { ...kind, body: object({ spec: { ...spec, properties: Object.fromEntries(fields) } }) };
}

export const L1_KINDS: Kind[] = [
  resources.APIM_EXTENSION_POLICY,
  resources.APIGEE_BACKEND_SERVICE,
  resources.API_PRODUCT,
  resources.API_OPERATION_SET,
  resources.APIM_TEMPLATE_RULE,
  resources.APIM_TEMPLATE,
  resources.APIGEE_GATEWAY_POLICY,
  resources.ASSIGN_MESSAGE,
  resources.JAVASCRIPT,
  resources.KVM,
  resources.OAS_VALIDATION,
  resources.RESPONSE_CACHE,
  resources.SERVICE_CALLOUT,
  resources.SPIKE_ARREST,
  resources.HEALTH_CHECK_POLICY,
  resources.GCP_BACKEND_POLICY,
  resources.GCP_GATEWAY_POLICY,
  resources.GCP_TRAFFIC_EXTENSION,
].map(demanding);
