import { list, object, required, string, withDefault } from '../../../../manifests/schema';
import { atLeast, distinct, httpStatus, pluginConfig, text } from './common';

const HEADER = object({ key: required(text('Its name.')), value: required(text('A template for its value.')) });

export const API_BREAKER = pluginConfig('Rests the backend for a while, for a host and path that keep failing.', {
  break_response_code: required(httpStatus('The status while the breaker is open.')),
  break_response_body: string('The body while it is open.'),
  break_response_headers: list(HEADER, 'Headers while it is open. They are sent only with a body.'),
  max_breaker_sec: withDefault(atLeast(3, 'The longest that it stays open, in seconds.'), 300),
  unhealthy: withDefault(object({
    http_statuses: withDefault(distinct(httpStatus('A status.', 500), 'The statuses that count as failures.'), [500]),
    failures: withDefault(atLeast(1, 'How many failures open the breaker.'), 3),
  }, 'What opens it.'), {}),
  healthy: withDefault(object({
    http_statuses: withDefault(distinct(httpStatus('A status.', 200, 499), 'Those that count as successes.'), [200]),
    successes: withDefault(atLeast(1, 'How many successes in a row clear the failures.'), 3),
  }, 'What resets it.'), {}),
});
