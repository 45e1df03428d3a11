/** What a route or a filter was read from. */
export interface Origin {
  /** `Kind/namespace/name`. */
  readonly object: string;
  /** The object, with its construct or its file and line. May be slow: call it only to show it. */
  describe(): string;
}
