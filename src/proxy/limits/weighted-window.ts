/** What a limit tells of one request. */
export interface Quota {
  readonly admitted: boolean;
  readonly remaining: number;
  readonly resetMs: number;
}

/** Windows aligned to the epoch, in which the previous one still counts for the share of this one that is left. */
export class WeightedWindow {
  private startedAt = -Infinity;
  private forgottenAt = -Infinity;
  private current = 0;
  private previous = 0;

  public take(now: number, limit: number, windowMs: number): Quota {
    const start = now - (now % windowMs);
    if (start !== this.startedAt) {
      this.previous = start === this.startedAt + windowMs ? this.current : 0;
      this.current = 0;
      this.startedAt = start;
      this.forgottenAt = start + 2 * windowMs;
    }
    const leftMs = start + windowMs - now;
    const room = limit - this.current - (this.previous * leftMs) / windowMs;
    if (room > 0) {
      this.current++;
      return { admitted: true, remaining: Math.floor(room - 1), resetMs: leftMs };
    }
    const untilRoomMs = this.current < limit ? (-room * windowMs) / this.previous : leftMs;
    return { admitted: false, remaining: 0, resetMs: untilRoomMs };
  }

  public isStale(now: number): boolean {
    return now >= this.forgottenAt;
  }
}
