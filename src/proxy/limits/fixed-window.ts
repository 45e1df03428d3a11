/** Counts requests until the window ends; the next request opens another. */
export class FixedWindow {
  public used = 0;
  public endsAt = -Infinity;

  /** `endOfNewWindow` is where a window that opened now would end. */
  public take(now: number, limit: number, endOfNewWindow: number): boolean {
    if (this.isStale(now)) {
      this.used = 0;
      this.endsAt = endOfNewWindow;
    }
    if (this.used >= limit) return false;
    this.used++;
    return true;
  }

  public isStale(now: number): boolean {
    return now >= this.endsAt;
  }
}
