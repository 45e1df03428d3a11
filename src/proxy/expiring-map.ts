export interface Expiring {
  /** Whether forgetting this value would change nothing. */
  isStale(now: number): boolean;
}

const FIRST_SWEEP_SIZE = 1024;

/** The store behind keyed counters and caches. It sheds stale values as it grows, so memory stays flat. */
export class ExpiringMap<V extends Expiring> {
  private readonly values = new Map<string, V>();
  private sweepSize = FIRST_SWEEP_SIZE;

  /** The value may be stale: it is kept until the next sweep. */
  public get(key: string): V | undefined {
    return this.values.get(key);
  }

  public set(key: string, value: V, now: number): void {
    if (this.values.size >= this.sweepSize) this.sweep(now);
    this.values.set(key, value);
  }

  public delete(key: string): boolean {
    return this.values.delete(key);
  }

  private sweep(now: number): void {
    for (const [key, value] of this.values) {
      if (value.isStale(now)) this.values.delete(key);
    }
    this.sweepSize = Math.max(FIRST_SWEEP_SIZE, this.values.size * 2);
  }
}
