export interface BucketShape {
  readonly capacity: number;
  readonly tokensPerFill: number;
  readonly fillIntervalMs: number;
}

/** Starts full, and regains tokens in one step at the end of each interval. */
export class TokenBucket {
  private tokens: number;

  constructor(
    private readonly shape: BucketShape,
    private filledAt: number,
  ) {
    this.tokens = shape.capacity;
  }

  public take(now: number): boolean {
    this.refill(now);
    if (this.tokens < 1) return false;
    this.tokens--;
    return true;
  }

  public isStale(now: number): boolean {
    this.refill(now);
    return this.tokens === this.shape.capacity;
  }

  private refill(now: number): void {
    const { capacity, tokensPerFill, fillIntervalMs } = this.shape;
    const fills = Math.floor((now - this.filledAt) / fillIntervalMs);
    this.tokens = Math.min(capacity, this.tokens + fills * tokensPerFill);
    this.filledAt += fills * fillIntervalMs;
  }
}
