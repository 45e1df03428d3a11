import { PROXY_CACHE } from '../../../resources/plugins/proxy-cache';
import { definePlugin } from '../plugin';
import { diskCache } from './disk';
import { memoryCache } from './memory';
import { CacheRules } from './store';

export const proxyCache = definePlugin('cache', PROXY_CACHE, (config, reader) => {
  const rules = new CacheRules(config, reader);
  const isOnDisk = config.cache_strategy === 'disk';
  if (isOnDisk && reader.wasGiven('cache_ttl')) {
    reader.warn('cache-ttl-ignored', 'cache_ttl is set, and cache_strategy is disk', 'cache_ttl');
  }
  const sentByClients = rules.variables.filter(({ name }) => name !== 'request_uri' && name !== 'uri');
  return {
    ...(isOnDisk ? diskCache(rules) : memoryCache(rules)),
    probes: () => [{ method: 'POST' }, ...sentByClients.flatMap((each) => each.probes('1'))],
  };
});
