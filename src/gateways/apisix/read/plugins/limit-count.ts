import type { FieldPath, Infer } from '../../../../manifests/schema';
import { entryOf } from '../../../../proxy/collections';
import { Counters } from '../../../../proxy/limits/counters';
import { FixedWindow } from '../../../../proxy/limits/fixed-window';
import { WeightedWindow } from '../../../../proxy/limits/weighted-window';
import type { Scope } from '../../../../proxy/state';
import { LIMIT_COUNT } from '../../resources/plugins/limit-count';
import type { Gateway, RequestContext } from '../data-plane/context';
import { jsonReply } from '../data-plane/replies';
import { amountOf, Limiter, LimitKey, limitKey, ruleKey } from './limits';
import { definePlugin, PluginReader } from './plugin';

type Config = Infer<typeof LIMIT_COUNT>;

/** A window that opens at a key's first request. */
class OpeningWindow extends FixedWindow {
  public admit(now: number, limit: number, windowMs: number): Admission {
    const admitted = this.take(now, limit, now + windowMs);
    // A refused request counts too, which shows where the limit differs from one request to the next.
    if (!admitted) this.used++;
    // In seconds, as APISIX subtracts, whose rounding errors show in the header.
    const resetSeconds = admitted && this.used === 1 ? windowMs / 1000 : this.endsAt / 1000 - now / 1000;
    return { admitted, remaining: admitted ? limit - this.used : 0, resetSeconds };
  }
}

class SlidingCount extends WeightedWindow {
  public admit(now: number, limit: number, windowMs: number): Admission {
    const { admitted, remaining, resetMs } = this.take(now, limit, windowMs);
    return { admitted, remaining, resetSeconds: Math.ceil(resetMs / 10) / 100 };
  }
}

interface Admission {
  readonly admitted: boolean;
  readonly remaining: number;
  readonly resetSeconds: number;
}

interface CountRule {
  readonly key: LimitKey;
  readonly count: (context: RequestContext) => number | undefined;
  readonly seconds: (context: RequestContext) => number | undefined;
  readonly headerPrefix?: string;
}

const STORE_FAILED = jsonReply(500, { error_msg: 'failed to limit count' });
const QUOTA_HEADERS = {
  limit_header: 'X-RateLimit-Limit',
  remaining_header: 'X-RateLimit-Remaining',
  reset_header: 'X-RateLimit-Reset',
};

function countersFor(scope: Scope, windowType: Config['window_type']): Counters<OpeningWindow | SlidingCount> {
  return new Counters(scope, () => (windowType === 'fixed' ? new OpeningWindow() : new SlidingCount()));
}

/** A group's counters belong to no one config. */
const groupCounters = new Map<string, ReturnType<typeof countersFor>>();

function rulesOf(config: Config, reader: PluginReader): CountRule[] {
  const amounts = ({ count, time_window }: Pick<Config, 'count' | 'time_window'>, ...path: FieldPath) => ({
    count: amountOf(count!, 1, reader, ...path, 'count'),
    seconds: amountOf(time_window!, 1, reader, ...path, 'time_window'),
  });
  if (!config.rules) return [{ key: limitKey(config.key, config.key_type, reader), ...amounts(config) }];
  return config.rules.map((rule, index) => ({
    key: ruleKey(rule.key, reader, 'rules', index, 'key'),
    ...amounts(rule, 'rules', index),
    headerPrefix: rule.header_prefix ?? String(index + 1),
  }));
}

/** The plugin's metadata can rename them. */
function quotaHeaders({ metadata }: Gateway, prefix: string | undefined): string[] {
  const renamed = metadata.get('limit-count') as Partial<Record<string, unknown>> | undefined;
  return Object.entries(QUOTA_HEADERS).map(([field, usual]) => {
    const name = String(renamed?.[field] ?? usual);
    return (prefix ? name.replace('RateLimit-', () => `${prefix}-RateLimit-`) : name).toLowerCase();
  });
}

export const limitCount = definePlugin('limit', LIMIT_COUNT, (config, reader) => {
  const limiter = new Limiter(config, reader);
  const rules = rulesOf(config, reader);
  const { group, window_type: windowType } = config;
  const make = () => countersFor(limiter.scope, windowType);
  const counters = group === undefined ? make() : entryOf(groupCounters, `${limiter.scope} ${windowType}`, make);
  const headerNames = new Map(rules.map((rule) => [rule, new Map<Gateway, string[]>()]));

  const isBatched = config.policy !== 'local' && config.sync_interval !== -1;
  if (isBatched) reader.doubt('sync_interval', 'sync_interval');

  const count = (context: RequestContext, rule: CountRule, key: string, limit: number, seconds: number) => {
    const { exchange, gateway } = context;
    const name = group === undefined ? limiter.counterName(context, key) : `${gateway.name}\n${group}\n${key}`;
    const window = counters.of(exchange, name);
    const { admitted, remaining, resetSeconds } = window.admit(exchange.now, limit, seconds * 1000);
    if (config.show_limit_quota_header) {
      const headers = entryOf(headerNames.get(rule)!, gateway, () => quotaHeaders(gateway, rule.headerPrefix));
      context.setResponseHeader(headers[0], String(limit));
      context.setResponseHeader(headers[1], String(remaining));
      context.setResponseHeader(headers[2], String(Math.floor(resetSeconds * 100) / 100));
    }
    return admitted;
  };

  const first = config.rules?.[0] ?? config;
  return {
    limit: rules[0] && limiter.facts(rules[0].key, Number(first.count), Number(first.time_window) * 1000),
    probes: () => rules.flatMap(({ key }) => key.probes()),
    access(context) {
      if (isBatched) context.exchange.cannotModel('the sync_interval of limit-count');
      const applying = [];
      for (const rule of rules) {
        const key = rule.key.of(context);
        if (key === undefined) continue;
        const limit = rule.count(context);
        const seconds = rule.seconds(context);
        if (!limit || !seconds) return limiter.failure;
        applying.push({ rule, key, limit, seconds });
      }
      if (applying.length === 0) return limiter.failure;
      if (limiter.isStoreDown) return limiter.failure && STORE_FAILED;
      const isAdmitted = applying.every(({ rule, key, limit, seconds }) => count(context, rule, key, limit, seconds));
      return isAdmitted ? undefined : limiter.refusal;
    },
  };
});
