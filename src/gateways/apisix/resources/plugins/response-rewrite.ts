import { either, object, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import {
  bodyLimit, expressionList, flag, HEADER_NAME, HEADER_VALUE, headerMap, httpStatus, isBase64, pluginConfig, someOf,
  text, withRules,
} from './common';

const HEADER_CHANGES = object({
  add: someOf(string({ pattern: /^[^:]+:[^:]*[^/]$/ }), 'Further lines, as "Name: value". A value has no colon.'),
  set: headerMap(HEADER_VALUE, 'Headers to replace. Values are templates.'),
  remove: someOf(HEADER_NAME, 'Headers to remove.'),
});

const BODY_FILTER = object({
  regex: required(text('What to look for.')),
  replace: required(string('Its replacement, with $1 for a group.')),
  scope: withDefault(oneOf(['once', 'global'], 'Whether the first match is replaced, or all.'), 'once'),
  options: withDefault(string('The flags of the expression, such as i to ignore case.'), 'jo'),
});

const FIELDS = pluginConfig("Changes the response, whether it is the backend's or the gateway's own.", {
  status_code: httpStatus('The status to send.', 200, 598),
  body: string('The body to send.'),
  body_base64: flag(false, 'The body is given in base64.'),
  filters: someOf(BODY_FILTER, 'Replacements in the body, made in order.'),
  headers: either([HEADER_CHANGES, headerMap(HEADER_VALUE, 'Headers to replace.')], 'Changes to response headers.'),
  vars: expressionList('Nothing is changed unless this holds.'),
  max_resp_body_size: bodyLimit('How many bytes of a body the filters are given. The rest is cut off.'),
});

export const RESPONSE_REWRITE = withRules(FIELDS, {
  'must not have both body and filters': ({ body, filters }) => body === undefined || !filters,
  'must have a body in base64, since body_base64 is set': ({ body, body_base64 }) =>
    !body_base64 || (!!body && isBase64(body)),
});
