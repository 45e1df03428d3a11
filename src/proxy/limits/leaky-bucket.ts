/** NGINX's bucket: each request adds one to an excess that drains at a steady rate. It counts in thousandths. */
export class LeakyBucket {
  private excess = 0;
  private last = -Infinity;

  constructor(private readonly perSecond: number) {}

  /** How many milliseconds the request has to wait; undefined if it is refused. */
  public take(now: number, burst: number): number | undefined {
    const excess = this.excessWithOneMore(now);
    if (excess > burst * 1000) return undefined;
    this.excess = Math.floor(excess);
    this.last = now;
    return excess / this.perSecond;
  }

  public isStale(now: number): boolean {
    return this.excessWithOneMore(now) === 0;
  }

  private excessWithOneMore(now: number): number {
    return Math.max(this.excess - this.perSecond * (now - this.last) + 1000, 0);
  }
}
