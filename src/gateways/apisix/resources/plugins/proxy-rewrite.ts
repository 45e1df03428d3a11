import { either, list, number, object, oneOf, string, withRule } from '../../../../manifests/schema';
import { flag, HEADER_NAME, HEADER_VALUE, headerMap, pluginConfig, someOf } from './common';

const METHODS = [
  'GET', 'POST', 'PUT', 'HEAD', 'DELETE', 'OPTIONS', 'MKCOL', 'COPY', 'MOVE', 'PROPFIND', 'LOCK', 'UNLOCK', 'PATCH',
  'TRACE',
] as const;

const VALUES = either([string(), number(), list(HEADER_VALUE, { minItems: 1 })]);

const HEADER_CHANGES = object({
  add: headerMap(VALUES, 'Further header lines. Values are templates, and may use the groups of regex_uri.'),
  set: headerMap(VALUES, 'Headers to replace.'),
  remove: someOf(HEADER_NAME, 'Headers to remove.'),
}, { minItems: 1 });

const FIELDS = pluginConfig('Changes the request that the backend gets.', {
  uri: string({ description: 'A template for the whole path. Wins over regex_uri.', pattern: /^\//, maxLength: 4096 }),
  regex_uri: list(string(), { description: 'A pattern and its replacement, then any further pairs.', minItems: 2 }),
  host: string({ description: 'The Host header to send.', pattern: /^[\da-zA-Z.-]+(?::\d{1,5})?$/ }),
  method: oneOf(METHODS, 'The method to send.'),
  headers: either([HEADER_CHANGES, headerMap(HEADER_VALUE, 'Headers to replace.')], 'Changes to request headers.'),
  use_real_request_uri_unsafe: flag(false, 'Works on the target as it was sent, with no decoding or encoding.'),
});

export const PROXY_REWRITE = withRule(
  { ...FIELDS, minItems: 1 },
  'must have a replacement for each pattern in regex_uri',
  ({ regex_uri = [] }) => regex_uri.length % 2 === 0,
);
