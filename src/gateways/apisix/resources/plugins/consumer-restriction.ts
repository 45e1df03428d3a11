import { list, object, oneOf, string, withDefault } from '../../../../manifests/schema';
import { HTTP_METHODS } from '../apisix-route';
import { atLeast, pluginConfig, someOf, withAtLeastOne } from './common';

const ALLOWED_METHODS = object({
  user: string('The consumer, as namespace_name.'),
  methods: someOf(oneOf(HTTP_METHODS, { title: 'PluginHttpMethod' }), 'All that it may use.'),
});

const FIELDS = pluginConfig('Lets only some consumers in.', {
  type: withDefault(
    oneOf(['consumer_name', 'service_id', 'route_id', 'consumer_group_id'], 'What the lists hold.'),
    'consumer_name',
  ),
  whitelist: someOf(string(), 'Only these are let in. A consumer is written namespace_name.'),
  blacklist: someOf(string(), 'These are refused.'),
  allowed_by_methods: list(ALLOWED_METHODS, 'Limits some consumers to some methods. Unused beside a whitelist.'),
  rejected_code: withDefault(atLeast(200, 'The status of a refusal.'), 403),
  rejected_msg: string('The message of a refusal.'),
});

export const CONSUMER_RESTRICTION = withAtLeastOne(FIELDS, 'whitelist', 'blacklist', 'allowed_by_methods');
