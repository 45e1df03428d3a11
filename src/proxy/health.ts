/** What a check, or a real request, says of an endpoint. */
export type Sign = 'success' | 'bad-status' | 'no-connection' | 'timeout';

/** How many of each sign change an endpoint's state. */
export type Thresholds = Readonly<Record<Sign, number>>;

/** How often an endpoint is checked in each state, in milliseconds. */
export interface CheckIntervals {
  readonly healthy: number;
  readonly unhealthy: number;
}

/** One endpoint's state. A success clears the failures, and a failure the successes. */
export class EndpointHealth {
  public isHealthy = true;
  private readonly counts = new Map<Sign, number>();

  constructor(private checkedAt: number) {}

  public observe(sign: Sign, thresholds: Thresholds): void {
    if (thresholds[sign] === 0) return;
    if ((sign === 'success') === this.isHealthy) return this.counts.clear();
    const count = (this.counts.get(sign) ?? 0) + 1;
    this.counts.set(sign, count);
    if (count >= thresholds[sign]) {
      this.isHealthy = !this.isHealthy;
      this.counts.clear();
    }
  }

  /** Makes the checks that fell due since the last call, all of which gave this sign, or none that counts. */
  public catchUp(now: number, intervals: CheckIntervals, sign: Sign | undefined, thresholds: Thresholds): void {
    for (;;) {
      const interval = this.isHealthy ? intervals.healthy : intervals.unhealthy;
      if (this.checkedAt + interval > now) return;
      const canTurn = sign !== undefined && thresholds[sign] > 0 && (sign === 'success') !== this.isHealthy;
      // Checks that only confirm the state are all alike, so the last stands for them, however long the wait was.
      this.checkedAt = canTurn ? this.checkedAt + interval : now - ((now - this.checkedAt) % interval);
      if (sign) this.observe(sign, thresholds);
    }
  }
}
