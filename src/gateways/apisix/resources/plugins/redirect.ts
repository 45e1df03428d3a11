import { boolean, list, string, withDefault, withRule } from '../../../../manifests/schema';
import { atLeast, flag, pluginConfig, withExactlyOne } from './common';

const FIELDS = pluginConfig('Answers with a redirect.', {
  uri: string({ description: 'The Location, with $name for a variable.', minLength: 2 }),
  regex_uri: list(string(), { description: 'A pattern for the path, and its replacement.', minItems: 2, maxItems: 2 }),
  http_to_https: boolean("Sends plain HTTP to APISIX's own TLS port, which is 9443 as shipped."),
  ret_code: withDefault(atLeast(200, 'The status. It does not apply to http_to_https.'), 302),
  encode_uri: flag(false, 'Percent-encodes the path of the Location.'),
  append_query_string: flag(false, "Adds the request's query."),
});

export const REDIRECT = withRule(
  withExactlyOne(FIELDS, 'uri', 'regex_uri', 'http_to_https'),
  'must not have both http_to_https and append_query_string',
  (config) => !(config.http_to_https && config.append_query_string),
);
