import type { Exchange } from '../exchange';

/** Counts the requests that have not finished. */
export class InFlight {
  public count = 0;

  /** Holds a slot until the exchange finishes. */
  public take(exchange: Exchange, limit = Infinity): boolean {
    if (this.count >= limit) return false;
    this.count++;
    exchange.onFinish(() => this.count--);
    return true;
  }

  public isStale(): boolean {
    return this.count === 0;
  }
}
