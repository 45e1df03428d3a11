import { boolean, either, integer, oneOf, required, string, withDefault } from '../../../../manifests/schema';
import { atLeast, flag, httpStatus, Rules, someOf, text } from './common';

/** A number, or a template that gives one. */
export function amount(minimum: number, description: string) {
  return either([integer({ minimum }), string()], description);
}

export const LIMIT_KEY = 'What is counted apart: a variable name without $, or with var_combination a template.';
export const RULE_KEY = required(string('A template. The rule is skipped when nothing in it is set.'));

/** What the three limits share. */
export const LIMIT_FIELDS = {
  key_type: withDefault(
    oneOf(['var', 'var_combination'], { title: 'LimitKeyType', description: 'How the key is read.' }),
    'var',
  ),
  rejected_code: withDefault(httpStatus('The status of a refusal.'), 503),
  rejected_msg: text('The message of a refusal.'),
  allow_degradation: flag(false, 'Lets requests through when the limit cannot be worked out.'),
  policy: withDefault(
    oneOf(['local', 'redis', 'redis-cluster'], {
      title: 'LimitPolicy',
      description: 'Where the counters are. Local ones are kept apart on each replica.',
    }),
    'local',
  ),
  redis_host: string({ description: 'The host of Redis.', minLength: 2 }),
  redis_port: withDefault(atLeast(1, 'The port of Redis.'), 6379),
  redis_username: text('The user name for Redis.'),
  redis_password: string('The password for Redis. Prefer to give it through a Secret.'),
  redis_database: withDefault(atLeast(0, 'The number of the Redis database.'), 0),
  redis_timeout: atLeast(1, 'How many milliseconds Redis may take.'),
  redis_ssl: boolean('Speaks TLS to Redis.'),
  redis_ssl_verify: boolean('Verifies the certificate of Redis.'),
  redis_keepalive_timeout: atLeast(1, 'How many milliseconds an idle connection is kept.'),
  redis_keepalive_pool: atLeast(1, 'How many idle connections are kept.'),
  redis_cluster_nodes: someOf(string({ minLength: 2, maxLength: 100 }), 'The nodes of a Redis cluster, as host:port.'),
  redis_cluster_name: string('The name of the Redis cluster.'),
  redis_cluster_ssl: boolean('Speaks TLS to the cluster.'),
  redis_cluster_ssl_verify: boolean('Verifies the certificates of the cluster.'),
};

export interface LimitStore {
  readonly policy: string;
  readonly redis_host?: string;
  readonly redis_cluster_nodes?: readonly string[];
  readonly redis_cluster_name?: string;
}

export const STORE_RULES: Rules<LimitStore> = {
  'must have redis_host for the policy redis': (store) => store.policy !== 'redis' || store.redis_host !== undefined,
  'must have redis_cluster_nodes and redis_cluster_name for the policy redis-cluster': (store) =>
    store.policy !== 'redis-cluster' || (!!store.redis_cluster_nodes && store.redis_cluster_name !== undefined),
};
