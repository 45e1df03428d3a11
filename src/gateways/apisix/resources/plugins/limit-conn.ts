import { integer, list, number, object, required, string } from '../../../../manifests/schema';
import { flag, pluginConfig, withRules } from './common';
import { amount, LIMIT_FIELDS, LIMIT_KEY, RULE_KEY, STORE_RULES } from './limit-fields';

const CONN = amount(1, 'How many requests may be in flight.');
const BURST = amount(0, 'How many more are delayed, and not refused.');
const RULE = object({ key: RULE_KEY, conn: required(CONN), burst: required(BURST) });

const FIELDS = pluginConfig('Limits how many requests are in flight.', {
  conn: CONN,
  burst: BURST,
  key: string(LIMIT_KEY),
  rules: list(RULE, 'Several limits, counted in order, in place of conn, burst and key.'),
  default_conn_delay: required(number({ description: 'The unit of delay, in seconds.', exclusiveMinimum: 0 })),
  only_use_default_delay: flag(false, 'Does not adapt the delay to how long requests take.'),
  ...LIMIT_FIELDS,
  key_ttl: integer('How many seconds Redis keeps a key.'),
});

export const LIMIT_CONN = withRules(FIELDS, {
  'must have conn, burst and key, or else rules': ({ conn, burst, key, rules }) =>
    [conn, burst, key].includes(undefined) === (rules !== undefined),
  ...STORE_RULES,
});
