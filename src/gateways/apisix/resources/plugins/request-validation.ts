import { anything, map, withDefault } from '../../../../manifests/schema';
import { bodyLimit, httpStatus, pluginConfig, text, withAtLeastOne } from './common';

const FIELDS = pluginConfig('Checks requests against JSON Schemas, before authentication.', {
  header_schema: map(anything(), 'A schema for the headers, whose values are strings.'),
  body_schema: map(anything(), 'A schema for a JSON or form body. A request with no body is refused.'),
  rejected_code: withDefault(httpStatus('The status of a refusal.'), 400),
  rejected_msg: text('The body of a refusal. Without it, the first fault is sent.', 256),
  max_req_body_size: bodyLimit('The largest body, in bytes. A larger one is refused.'),
});

export const REQUEST_VALIDATION = withAtLeastOne(FIELDS, 'header_schema', 'body_schema');
