/** Admits a request when fewer than the limit were admitted in `(now - window, now]`. */
export class SlidingWindow {
  /** When admitted requests leave the window, oldest first. Those of one instant share an entry. */
  private readonly departures: { at: number; count: number }[] = [];
  private used = 0;

  public take(now: number, limit: number, windowMs: number): boolean {
    while (this.departures.length > 0 && this.departures[0].at <= now) {
      this.used -= this.departures.shift()!.count;
    }
    if (this.used >= limit) return false;
    this.used++;
    const latest = this.departures.at(-1);
    if (latest?.at === now + windowMs) {
      latest.count++;
    } else {
      this.departures.push({ at: now + windowMs, count: 1 });
    }
    return true;
  }

  public isStale(now: number): boolean {
    return (this.departures.at(-1)?.at ?? now) <= now;
  }
}
