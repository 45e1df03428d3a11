import type { Exchange } from './exchange';
import type { StateStore } from './runtime';

/** Who sees the same value: one request, one replica of the gateway, or all replicas. */
export type Scope = 'request' | 'replica' | 'shared';

/** Names a piece of mutable state. The value lives in the runtime, and is made on first use. */
export class State<T extends object> {
  constructor(
    private readonly scope: Scope,
    private readonly initial: (exchange: Exchange) => T,
  ) {}

  public of(exchange: Exchange): T {
    const store = this.storeOf(exchange);
    let value = store.get(this) as T | undefined;
    if (value === undefined) {
      value = this.initial(exchange);
      store.set(this, value);
    }
    return value;
  }

  private storeOf(exchange: Exchange): StateStore {
    if (this.scope === 'request') return (exchange.requestState ??= new Map());
    return this.scope === 'replica' ? exchange.replicaState : exchange.runtime.sharedState;
  }
}
