import type { Exchange } from '../exchange';
import { Expiring, ExpiringMap } from '../expiring-map';
import { Scope, State } from '../state';

/** One limit's counters, by key. */
export class Counters<Counter extends Expiring> {
  private readonly state: State<ExpiringMap<Counter>>;

  constructor(
    scope: Scope,
    private readonly make: (exchange: Exchange) => Counter,
  ) {
    this.state = new State(scope, () => new ExpiringMap());
  }

  public of(exchange: Exchange, key = ''): Counter {
    const counters = this.state.of(exchange);
    let counter = counters.get(key);
    if (!counter) {
      counter = this.make(exchange);
      counters.set(key, counter, exchange.now);
    }
    return counter;
  }
}
