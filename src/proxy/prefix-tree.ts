/** A radix tree that finds, in one walk, every value whose key is a prefix of a text. */
export class PrefixTree<T> {
  private values: T[] | undefined = undefined;
  private children: PrefixTree<T>[] = [];
  /** The first character of each child's label, so that the walk reads only the child that it takes. */
  private initials = '';

  constructor(private label = '') {}

  public add(key: string, value: T): void {
    if (key === '') {
      (this.values ??= []).push(value);
      return;
    }
    const child = this.children[this.initials.indexOf(key[0])] ?? this.adopt(new PrefixTree(key));
    let shared = 1;
    while (shared < child.label.length && child.label[shared] === key[shared]) shared++;
    if (shared < child.label.length) child.splitAt(shared);
    child.add(key.slice(shared), value);
  }

  /** Adds the values to `found`, shortest key first. */
  public collect(text: string, found: T[], offset = 0): void {
    if (this.values) {
      for (const value of this.values) found.push(value);
    }
    const index = offset < text.length ? this.initials.indexOf(text[offset]) : -1;
    if (index < 0) return;
    const child = this.children[index];
    if (text.startsWith(child.label, offset)) child.collect(text, found, offset + child.label.length);
  }

  private adopt(child: PrefixTree<T>): PrefixTree<T> {
    this.children.push(child);
    this.initials += child.label[0];
    return child;
  }

  private splitAt(length: number): void {
    const tail = new PrefixTree<T>(this.label.slice(length));
    tail.values = this.values;
    tail.children = this.children;
    tail.initials = this.initials;
    this.label = this.label.slice(0, length);
    this.values = undefined;
    this.children = [tail];
    this.initials = tail.label[0];
  }
}
