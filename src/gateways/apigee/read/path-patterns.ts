import { entryOf } from '../../../proxy/collections';

const ONE = Symbol('one segment');
const MANY = Symbol('one segment or more');

type Segment = string | typeof ONE | typeof MANY;

/** A path as `MatchesPath` and operations write it: `*` or `{name}` is one segment, and `**` one or more. */
export class PathPattern {
  public readonly segments: readonly Segment[];
  /** A wildcard shares a segment with other text. It is taken as a whole segment, so only a miss is certain. */
  public readonly isApproximate: boolean;
  private alone?: PathPatterns<true>;

  constructor(public readonly source: string) {
    const parts = source.split('/');
    this.segments = parts.map(segmentOf);
    this.isApproximate = parts.some((part, index) => this.segments[index] === ONE && !/^(\*|\{[^{}]*\})$/.test(part));
  }

  public get doubt(): string {
    return `a wildcard inside a segment of the path ${this.source}`;
  }

  public matches(path: string): boolean {
    return (this.alone ??= new PathPatterns<true>().add(this, true)).matching(path).length > 0;
  }

  /** The text that every match starts with. */
  public get literalStart(): string {
    const wildcard = this.segments.findIndex((segment) => typeof segment !== 'string');
    return wildcard < 0 ? this.segments.join('/') : [...this.segments.slice(0, wildcard), ''].join('/');
  }

  /** The plainest path that matches. */
  public get example(): string {
    return this.segments.map((segment) => (typeof segment === 'string' ? segment : 'x')).join('/');
  }

  /** Whether it matches all, none or (undefined) some of the paths that start with a prefix. */
  public below(prefix: string): boolean | undefined {
    const parts = prefix.split('/');
    for (const [index, part] of parts.entries()) {
      const segment = this.segments.at(index);
      if (segment === undefined) return false;
      if (segment === MANY) return index === this.segments.length - 1 && !this.isApproximate ? true : undefined;
      const isWhole = index < parts.length - 1;
      if (segment !== ONE && !(isWhole ? segment === part : segment.startsWith(part))) return false;
    }
    return undefined;
  }
}

function segmentOf(part: string): Segment {
  if (part === '**') return MANY;
  const unescaped = part.replace(/%./gs, '');
  const hasName = unescaped.includes('{') && unescaped.lastIndexOf('}') > unescaped.indexOf('{');
  return unescaped.includes('*') || hasName ? ONE : part.replace(/%(.)/gs, '$1');
}

/** Finds the patterns that match a path, in a time that does not depend on how many there are. */
export class PathPatterns<T> {
  private children?: Map<Segment, PathPatterns<T>>;
  private values?: T[];

  /** `repeats`: this node stands for `**`, and so takes further segments itself. */
  constructor(private readonly repeats = false) {}

  public add({ segments }: PathPattern, value: T): this {
    const end = segments.reduce<PathPatterns<T>>(
      (node, segment) => entryOf((node.children ??= new Map()), segment, () => new PathPatterns(segment === MANY)),
      this,
    );
    (end.values ??= []).push(value);
    return this;
  }

  /** In no particular order. */
  public matching(path: string): readonly T[] {
    let nodes: PathPatterns<T>[] = [this];
    for (let start = 0; start <= path.length && nodes.length > 0;) {
      const slash = path.indexOf('/', start);
      const end = slash < 0 ? path.length : slash;
      const next: PathPatterns<T>[] = [];
      const segment = path.slice(start, end);
      for (const node of nodes) node.advance(segment, next);
      nodes = next.length > 1 ? [...new Set(next)] : next;
      start = end + 1;
    }
    return nodes.length === 1 ? (nodes[0].values ?? []) : nodes.flatMap(({ values }) => values ?? []);
  }

  private advance(segment: string, next: PathPatterns<T>[]): void {
    if (this.repeats) next.push(this);
    if (!this.children) return;
    const literal = this.children.get(segment);
    const one = this.children.get(ONE);
    const many = this.children.get(MANY);
    if (literal) next.push(literal);
    if (one) next.push(one);
    if (many) next.push(many);
  }
}
