import { integer, list, number, object, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { atLeast, flag, pluginConfig, someOf, text, withRules } from './common';
import { amount, LIMIT_FIELDS, LIMIT_KEY, RULE_KEY, STORE_RULES } from './limit-fields';

const COUNT = amount(1, 'How many requests pass in a window.');
const TIME_WINDOW = amount(1, 'The length of the window, in seconds.');

const RULE = object({
  key: RULE_KEY,
  count: required(COUNT),
  time_window: required(TIME_WINDOW),
  header_prefix: string('Names its quota headers X-PREFIX-RateLimit-…. Without it they have its number.'),
});

const SENTINEL = object({
  host: required(string({ description: 'Its host.', minLength: 2 })),
  port: required(integer({ description: 'Its port.', minimum: 1, maximum: 65535 })),
});

const FIELDS = pluginConfig('Limits how many requests pass in a window of time.', {
  count: COUNT,
  time_window: TIME_WINDOW,
  window_type: withDefault(oneOf(['fixed', 'sliding'], 'A sliding window also weighs the one before it.'), 'fixed'),
  rules: list(RULE, 'Several limits, counted in order, in place of count and time_window.'),
  key: withDefault(string(LIMIT_KEY), 'remote_addr'),
  group: string('Shares the counters with every other use of this name, which must have the same config.'),
  show_limit_quota_header: flag(true, 'Sends the X-RateLimit headers.'),
  ...LIMIT_FIELDS,
  key_type: withDefault(oneOf(['var', 'var_combination', 'constant'], LIMIT_FIELDS.key_type.description), 'var'),
  policy: withDefault(
    oneOf(['local', 'redis', 'redis-cluster', 'redis-sentinel'], LIMIT_FIELDS.policy.description),
    'local',
  ),
  sync_interval: withDefault(number('How many seconds a replica counts alone before it tells Redis; -1 for none.'), -1),
  redis_sentinels: someOf(SENTINEL, 'The sentinels to ask.'),
  redis_master_name: text('The name that the sentinels know the master by.'),
  redis_role: oneOf(['master', 'slave'], 'The kind of node to ask the sentinels for.'),
  redis_connect_timeout: atLeast(1, 'How many milliseconds connecting may take, with sentinels.'),
  redis_read_timeout: atLeast(1, 'How many milliseconds an answer may take, with sentinels.'),
  sentinel_username: text('The user name for the sentinels.'),
  sentinel_password: string('The password for the sentinels.'),
});

export const LIMIT_COUNT = withRules(FIELDS, {
  'must have count and time_window, or else rules': ({ count, time_window, rules }) =>
    [count, time_window].every((field) => (field === undefined) === (rules !== undefined)),
  'must not have both group and rules': ({ group, rules }) => group === undefined || !rules,
  'must not have two rules with one key': ({ rules = [] }) =>
    new Set(rules.map(({ key }) => key)).size === rules.length,
  ...STORE_RULES,
  'must have redis_sentinels and redis_master_name for the policy redis-sentinel': (config) =>
    config.policy !== 'redis-sentinel' || Boolean(config.redis_sentinels && config.redis_master_name),
  'must have a sync_interval from 0.1 up to its time_window': ({ policy, sync_interval: interval, time_window }) =>
    policy === 'local' || interval === -1 ||
    (interval >= 0.1 && (typeof time_window !== 'number' || interval < time_window)),
});
