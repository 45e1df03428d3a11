import { Counters } from '../../../../proxy/limits/counters';
import { LeakyBucket } from '../../../../proxy/limits/leaky-bucket';
import { LIMIT_REQ } from '../../resources/plugins/limit-req';
import { Limiter, limitKey } from './limits';
import { definePlugin } from './plugin';

export const limitReq = definePlugin('limit', LIMIT_REQ, (config, reader) => {
  const { rate, burst, nodelay } = config;
  const limiter = new Limiter(config, reader);
  const key = limitKey(config.key, config.key_type, reader);
  const buckets = new Counters(limiter.scope, () => new LeakyBucket(rate));
  const fromRest = Math.floor(burst) + 1;
  return {
    limit: limiter.facts(key, fromRest, (fromRest / rate) * 1000),
    probes: key.probes,
    access(context) {
      if (limiter.isStoreDown) return limiter.failure;
      const { exchange } = context;
      const waitMs = buckets.of(exchange, limiter.counterName(context, key.of(context)!)).take(exchange.now, burst);
      if (waitMs && !nodelay) exchange.trace?.note(`the request waits ${Math.round(waitMs)} ms`);
      return waitMs === undefined ? limiter.refusal : undefined;
    },
  };
});
