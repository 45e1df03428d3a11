/** Whether a host pattern, in which a leading `*` stands for any text, covers a name or a narrower pattern. */
export function coversHost(pattern: string, host: string): boolean {
  return pattern.startsWith('*') ? host.endsWith(pattern.slice(1)) : pattern === host;
}

/** Values by host pattern. */
export class HostIndex<T> {
  private readonly exact = new Map<string, T>();
  private readonly bySuffix = new Map<string, T>();
  /** Longest first. There are few, however many wildcards there are. */
  private readonly suffixLengths: number[];

  constructor(entries: Iterable<readonly [pattern: string, value: T]>) {
    for (const [pattern, value] of entries) {
      if (pattern.startsWith('*')) {
        this.bySuffix.set(pattern.slice(1), value);
      } else {
        this.exact.set(pattern, value);
      }
    }
    this.suffixLengths = [...new Set([...this.bySuffix.keys()].map((suffix) => suffix.length))].sort((a, b) => b - a);
  }

  /** The values whose pattern covers the host: the exact one, then wildcards from the longest. */
  public covering(host: string): T[] {
    const exact = this.exact.get(host);
    const found = exact === undefined ? [] : [exact];
    for (const length of this.suffixLengths) {
      const wild = length <= host.length ? this.bySuffix.get(host.slice(host.length - length)) : undefined;
      if (wild !== undefined) found.push(wild);
    }
    return found;
  }
}
