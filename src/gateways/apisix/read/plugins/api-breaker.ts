import { Counters } from '../../../../proxy/limits/counters';
import { API_BREAKER } from '../../resources/plugins/api-breaker';
import type { RequestContext } from '../data-plane/context';
import { bare } from '../data-plane/replies';
import { statusOfAttempt } from '../data-plane/variables';
import { definePlugin } from './plugin';

class Breaker {
  public bad = 0;
  public good = 0;
  /** In whole seconds. */
  public openedAt = -Infinity;
  public forgottenAt = -Infinity;

  public isStale(): boolean {
    return this.bad === 0;
  }
}

/** By host and path, whichever route or config a request meets. */
const BREAKERS = new Counters('replica', () => new Breaker());

function breakerOf({ exchange, gateway }: RequestContext): Breaker {
  return BREAKERS.of(exchange, `${gateway.name}\n${exchange.routingHost}${exchange.routingPath}`);
}

export const apiBreaker = definePlugin('other', API_BREAKER, (config, reader) => {
  const { break_response_code: status, break_response_body: body, max_breaker_sec: longest } = config;
  const { healthy, unhealthy } = config;
  const headers = (config.break_response_headers ?? []).map(({ key, value }, index) =>
    [key.toLowerCase(), reader.template(value, 'break_response_headers', index)] as const);

  return {
    access(context) {
      const { bad, openedAt, forgottenAt } = breakerOf(context);
      const seconds = Math.min(2 ** Math.max(1, Math.floor(bad / unhealthy.failures)), longest);
      if (context.exchange.now >= forgottenAt || context.nowSeconds > openedAt + seconds) return undefined;
      if (body === undefined) return bare(status);
      for (const [name, value] of headers) context.addResponseHeader(name, value.render(context));
      return { status, body };
    },
    log(context) {
      const last = context.exchange.attempts.at(-1);
      if (!last) return;
      const breaker = breakerOf(context);
      if (unhealthy.http_statuses.includes(statusOfAttempt(last))) {
        breaker.good = 0;
        if (++breaker.bad % unhealthy.failures !== 0) return;
        breaker.openedAt = context.nowSeconds;
        breaker.forgottenAt = context.exchange.now + longest * 1000;
      } else if (breaker.bad > 0 && healthy.http_statuses.includes(statusOfAttempt(last))) {
        if (++breaker.good >= healthy.successes) Object.assign(breaker, new Breaker());
      }
    },
  };
});
