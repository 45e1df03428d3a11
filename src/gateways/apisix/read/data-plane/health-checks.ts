import { entryOf } from '../../../../proxy/collections';
import type { Exchange } from '../../../../proxy/exchange';
import { EndpointHealth, Sign, Thresholds } from '../../../../proxy/health';
import type { Runtime } from '../../../../proxy/runtime';
import { State } from '../../../../proxy/state';
import type { Endpoint, Health } from '../../../../proxy/upstream';
import type { HealthChecks, HealthyRule, UnhealthyRule } from './config';

const ACTIVE_HEALTHY = [200, 302];
const ACTIVE_UNHEALTHY = [404, 429, 500, 501, 502, 503, 504, 505];
const PASSIVE_HEALTHY = [200, 201, 202, 203, 204, 205, 206, 207, 208, 226, 300, 301, 302, 303, 304, 305, 306, 307, 308];
const PASSIVE_UNHEALTHY = [429, 500, 503];

type ActiveCheck = HealthChecks['active'];
type Rules = { readonly healthy?: HealthyRule; readonly unhealthy?: UnhealthyRule };

function thresholdsOf({ healthy, unhealthy }: Rules, successes: number, timeouts: number): Thresholds {
  return {
    success: healthy?.successes ?? successes,
    'bad-status': unhealthy?.httpFailures ?? 5,
    'no-connection': unhealthy?.tcpFailures ?? 2,
    timeout: unhealthy?.timeouts ?? timeouts,
  };
}

function signOf(status: number, good: readonly number[] = [], bad: readonly number[] = []): Sign | undefined {
  if (good.includes(status)) return 'success';
  return bad.includes(status) ? 'bad-status' : undefined;
}

/** A check is answered as the backend's next request would be, and does not use that answer up. */
function activeSign(active: ActiveCheck, endpoint: Endpoint, runtime: Runtime): Sign | undefined {
  if (endpoint.refuses) return 'no-connection';
  if (active.type === 'tcp') return 'success';
  const { status = 200, delayMs = 0, reset } = runtime.upcomingResponseOf(endpoint.backend);
  if (delayMs >= (active.timeout ?? 1) * 1000) return 'timeout';
  if (reset) return 'no-connection';
  const { healthy, unhealthy } = active;
  return signOf(status, healthy.httpStatuses ?? ACTIVE_HEALTHY, unhealthy.httpStatuses ?? ACTIVE_UNHEALTHY);
}

/** Each replica checks for itself, from its first request to the upstream on. */
export function healthOf({ active, passive }: HealthChecks): Health {
  const intervals = { healthy: active.healthy.interval * 1000, unhealthy: active.unhealthy.interval * 1000 };
  const activeThresholds = thresholdsOf(active, 2, 3);
  const passiveThresholds = thresholdsOf(passive ?? {}, 5, 7);
  const good = passive && (passive.healthy.httpStatuses ?? PASSIVE_HEALTHY);
  const bad = passive && (passive.unhealthy.httpStatuses ?? PASSIVE_UNHEALTHY);

  const states = new State('replica', () => new Map<Endpoint, EndpointHealth>());
  const stateOf = (exchange: Exchange, endpoint: Endpoint) =>
    entryOf(states.of(exchange), endpoint, () => new EndpointHealth(exchange.now));

  const judgeLastAttempt = (exchange: Exchange) => {
    const sign = signOf(exchange.response!.status, good, bad);
    if (sign) stateOf(exchange, exchange.attempts.at(-1)!.endpoint).observe(sign, passiveThresholds);
  };

  return {
    usable(exchange, pool) {
      const healthy = pool.filter((endpoint) => {
        const state = stateOf(exchange, endpoint);
        state.catchUp(exchange.now, intervals, activeSign(active, endpoint, exchange.runtime), activeThresholds);
        if (!state.isHealthy) exchange.trace?.note(`${endpoint.pod ?? endpoint.backend} is unhealthy`);
        return state.isHealthy;
      });
      return healthy.length > 0 ? healthy : pool;
    },
    // A failed connection counts only when it is retried. The last attempt counts by the status that the client gets.
    record(exchange) {
      const retried = exchange.attempts.at(-2);
      if (!retried) return exchange.onFinish(() => judgeLastAttempt(exchange));
      const sign = retried.outcome === 'timeout' ? 'timeout' : 'no-connection';
      stateOf(exchange, retried.endpoint).observe(sign, passiveThresholds);
    },
  };
}
