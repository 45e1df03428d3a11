import { LimitIntent, LimitKeyIntent, RateIntent } from '../../../constructs/intent';
import { Installation } from './installation';
import { PluginEntry } from './plugin-entry';

/** Rules that give the same `group` share their counters. */
export function rateLimit(installation: Installation, limit: LimitIntent & RateIntent, group?: string): PluginEntry {
  const config = { count: limit.count, time_window: limit.windowSeconds, group };
  return limitPlugin(installation, 'limit-count', limit, config);
}

export function concurrencyLimit(installation: Installation, limit: LimitIntent & { count: number }): PluginEntry {
  // The schema demands a delay, although none is used without a burst.
  return limitPlugin(installation, 'limit-conn', limit, { conn: limit.count, burst: 0, default_conn_delay: 0.1 });
}

export function quotaAsLimit(quota: RateIntent): LimitIntent & RateIntent {
  return { ...quota, key: { kind: 'consumer' }, perReplica: false, refusal: { status: 429 } };
}

function limitPlugin({ redis }: Installation, name: string, limit: LimitIntent, own: object): PluginEntry {
  const config = { ...own, ...keyOf(limit.key, name), rejected_code: limit.refusal.status };
  if (!redis || limit.perReplica) return { name, config };
  const store = {
    policy: 'redis',
    redis_host: redis.host,
    redis_port: redis.port,
    redis_database: redis.database,
    ...(redis.tls && { redis_ssl: true, redis_ssl_verify: true }),
  };
  return { name, config: { ...config, ...store }, secret: redis.secret };
}

function keyOf(key: LimitKeyIntent, plugin: string) {
  switch (key.kind) {
    case 'all':
      // limit-conn has no constant key, but a rule's own id is one.
      return plugin === 'limit-count' ? { key_type: 'constant', key: 'all' } : { key: 'route_id' };
    case 'client-address':
      return { key: 'remote_addr' };
    case 'consumer':
      return { key: 'consumer_name' };
    case 'header':
      // Without a fallback, a request that lacks the header would be counted under its address.
      return { key_type: 'var_combination', key: `\${http_${key.name.replaceAll('-', '_')} ?? none}` };
  }
}
