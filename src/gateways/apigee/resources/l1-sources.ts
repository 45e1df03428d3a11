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
  ...resources.APIM_KINDS,
  resources.HEALTH_CHECK_POLICY,
  resources.GCP_BACKEND_POLICY,
  resources.GCP_GATEWAY_POLICY,
  resources.GCP_TRAFFIC_EXTENSION,
].map(demanding);
