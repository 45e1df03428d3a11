import type { FieldPath, Infer } from '../../../../manifests/schema';
import { Counters } from '../../../../proxy/limits/counters';
import { InFlight } from '../../../../proxy/limits/in-flight';
import { LIMIT_CONN } from '../../resources/plugins/limit-conn';
import { amountOf, Limiter, LimitKey, limitKey, ruleKey } from './limits';
import { definePlugin } from './plugin';

type Sizes = Pick<Infer<typeof LIMIT_CONN>, 'conn' | 'burst'>;

export const limitConn = definePlugin('limit', LIMIT_CONN, (config, reader) => {
  const limiter = new Limiter(config, reader);
  const slots = new Counters(limiter.scope, () => new InFlight());
  const ruleOf = (key: LimitKey, { conn, burst }: Sizes, ...path: FieldPath) => ({
    key,
    conn: amountOf(conn!, 1, reader, ...path, 'conn'),
    burst: amountOf(burst!, 0, reader, ...path, 'burst'),
  });
  const rules = config.rules
    ? config.rules.map((rule, index) => ruleOf(ruleKey(rule.key, reader, 'rules', index, 'key'), rule, 'rules', index))
    : [ruleOf(limitKey(config.key!, config.key_type, reader), config)];

  const first = config.rules?.[0] ?? config;
  return {
    limit: rules[0] && limiter.facts(rules[0].key, Number(first.conn) + Number(first.burst)),
    probes: () => rules.flatMap(({ key }) => key.probes()),
    access(context) {
      if (limiter.isStoreDown) return limiter.failure;
      const { exchange } = context;
      let isCounted = false;
      for (const rule of rules) {
        const [key, conn, burst] = [rule.key.of(context), rule.conn(context), rule.burst(context)];
        if (key === undefined || conn === undefined || burst === undefined) continue;
        const inFlight = slots.of(exchange, limiter.counterName(context, key));
        if (!inFlight.take(exchange, conn + burst)) return limiter.refusal;
        const turns = Math.floor((inFlight.count - 1) / conn);
        if (turns > 0) exchange.trace?.note(`the request waits ${turns * config.default_conn_delay} s`);
        isCounted = true;
      }
      return isCounted ? undefined : limiter.failure;
    },
  };
});
