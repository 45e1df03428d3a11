import { integer, list, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { atLeast, bodyLimit, flag, headerMap, httpStatus, pluginConfig } from './common';

const headerNames = (description: string) => withDefault(list(string(), description), []);

export const FORWARD_AUTH = pluginConfig('Asks another service whether a request may pass.', {
  uri: required(string('The URL to call. An answer below 300 lets the request pass.')),
  request_method: withDefault(oneOf(['GET', 'POST'], 'POST sends the body along.'), 'GET'),
  request_headers: headerNames("The client's headers that the service gets."),
  extra_headers: headerMap(string(), 'Further headers for the service. Values are templates.'),
  upstream_headers: headerNames('The headers of its answer that the backend gets.'),
  client_headers: headerNames('The headers of a refusal that the client gets.'),
  timeout: withDefault(integer({ description: 'In milliseconds.', minimum: 1, maximum: 60000 }), 3000),
  status_on_error: withDefault(httpStatus('The status when the service does not answer.'), 403),
  allow_degradation: flag(false, 'Lets requests pass when the service does not answer.'),
  ssl_verify: flag(true, "Verifies the service's certificate."),
  max_req_body_size: bodyLimit('The largest body, in bytes, that POST sends along. A larger one gets 413.'),
  keepalive: flag(true, 'Keeps connections to the service open.'),
  keepalive_timeout: withDefault(atLeast(1000, 'How many milliseconds an idle connection is kept.'), 60000),
  keepalive_pool: withDefault(atLeast(1, 'How many idle connections are kept.'), 5),
});
