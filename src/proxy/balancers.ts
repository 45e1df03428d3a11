import { Cycle } from './choice';
import type { Exchange } from './exchange';
import { Counters } from './limits/counters';
import { InFlight } from './limits/in-flight';
import { fractionOf } from './random';
import { State } from './state';
import type { Balancer, Endpoint } from './upstream';

function lowest(candidates: readonly Endpoint[], score: (endpoint: Endpoint) => number): Endpoint {
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.min(...scores))];
}

function identityOf({ backend, port, pod }: Endpoint): string {
  return `${backend}:${port}/${pod}`;
}

/** A weighted cycle, in which a retry uses up a turn. One instance serves one pool. */
export function roundRobin(): Balancer {
  const turns = new State<{ cycle?: Cycle }>('replica', () => ({}));
  return {
    name: 'round robin',
    pick(exchange, candidates, pool) {
      if (candidates.every(({ weight }) => weight === 0)) return candidates[0];
      const cycle = (turns.of(exchange).cycle ??= new Cycle(pool.map(({ weight }) => weight)));
      for (;;) {
        const endpoint = pool[cycle.next()];
        if (candidates === pool || candidates.includes(endpoint)) return endpoint;
      }
    },
  };
}

export const AT_RANDOM: Balancer = {
  name: 'random',
  pick: ({ runtime }, candidates) => candidates[runtime.random.below(candidates.length)],
};

/** The endpoint with the fewest requests in flight for its weight; of equals, the first. */
export function leastInFlight(): Balancer {
  const load = new Counters('replica', () => new InFlight());
  return {
    name: 'least connections',
    pick(exchange, candidates) {
      const endpoint = lowest(candidates, (each) => (load.of(exchange, identityOf(each)).count + 1) / each.weight);
      load.of(exchange, identityOf(endpoint)).take(exchange);
      return endpoint;
    },
  };
}

/** Equal keys reach one endpoint (rendezvous hashing), though not the one that a real gateway would pick. */
export function byHash(keyName: string, keyOf: (exchange: Exchange) => string | undefined): Balancer {
  return {
    name: `hash of ${keyName}`,
    pick(exchange, candidates, pool) {
      const key = keyOf(exchange);
      if (key === undefined) return AT_RANDOM.pick(exchange, candidates, pool);
      return lowest(candidates, (each) => -Math.log(fractionOf(`${key}\n${identityOf(each)}`)) / each.weight);
    },
  };
}
