import { oneOf, string, withDefault } from '../../../../manifests/schema';
import { atLeast, bodyLimit, distinct, flag, httpStatus, pluginConfig, someOf, text, withRules } from './common';

const PART = string({ pattern: /^(?:[^$].+|\$\w+)$/ });

/** The zones that APISIX ships with. Others are in its static configuration, which manifests do not show. */
const STRATEGY_OF_ZONE = new Map([['disk_cache_one', 'disk'], ['memory_cache', 'memory']]);

const FIELDS = pluginConfig('Keeps responses, and answers from them.', {
  cache_strategy: withDefault(oneOf(['disk', 'memory'], 'Where responses are kept.'), 'disk'),
  cache_zone: withDefault(text('The store: memory_cache for the strategy memory.', 100), 'disk_cache_one'),
  cache_key: withDefault(someOf(PART, 'Parts of the key, each a $variable or text.'), ['$host', '$request_uri']),
  cache_method: withDefault(distinct(oneOf(['GET', 'POST', 'HEAD']), 'The methods that are cached.'), ['GET', 'HEAD']),
  cache_http_status: withDefault(distinct(httpStatus('A status.'), 'The statuses that are kept.'), [200, 301, 404]),
  cache_bypass: someOf(PART, 'The cache is not asked when these, joined, are neither empty nor 0.'),
  no_cache: someOf(PART, 'The response is not kept when these, joined, are neither empty nor 0.'),
  cache_ttl: withDefault(atLeast(1, 'How many seconds a response is kept in memory. The disk ignores it.'), 300),
  cache_control: flag(false, 'In memory, follows the Cache-Control of requests and responses.'),
  hide_cache_headers: flag(false, 'Keeps Cache-Control and Expires from the client.'),
  consumer_isolation: flag(true, 'Keeps the responses of each consumer apart.'),
  cache_set_cookie: flag(false, 'In memory, also keeps responses that set a cookie.'),
  max_resp_body_size: bodyLimit('The size, in bytes, from which a body is not kept in memory.'),
});

export const PROXY_CACHE = withRules(FIELDS, {
  'must not have $request_method in cache_key': ({ cache_key }) => !cache_key.includes('$request_method'),
  'must have a cache_zone of its cache_strategy: memory_cache for memory, disk_cache_one for disk': (config) =>
    (STRATEGY_OF_ZONE.get(config.cache_zone) ?? config.cache_strategy) === config.cache_strategy,
});
