/** Header lines in order. Every name given to a method must be lower case already. */
export class HeaderList {
  public static from(record: Readonly<Record<string, string | readonly string[]>> = {}): HeaderList {
    const headers = new HeaderList();
    for (const name of Object.keys(record)) {
      const value = record[name];
      if (typeof value === 'string') {
        headers.add(name.toLowerCase(), value);
      } else {
        value.forEach((each) => headers.add(name.toLowerCase(), each));
      }
    }
    return headers;
  }

  // A message has few headers, and scanning an array beats hashing them.
  private names: string[] = [];
  private values: string[] = [];

  public has(name: string): boolean {
    return this.names.includes(name);
  }

  public first(name: string): string | undefined {
    const index = this.names.indexOf(name);
    return index < 0 ? undefined : this.values[index];
  }

  public all(name: string): string[] {
    return this.values.filter((_, index) => this.names[index] === name);
  }

  public isRepeated(name: string): boolean {
    return this.names.indexOf(name) !== this.names.lastIndexOf(name);
  }

  public joined(name: string, separator = ','): string | undefined {
    return this.isRepeated(name) ? this.all(name).join(separator) : this.first(name);
  }

  public add(name: string, value: string): void {
    this.names.push(name);
    this.values.push(value);
  }

  public set(name: string, value: string): void {
    this.remove(name);
    this.add(name, value);
  }

  public remove(name: string): void {
    if (this.has(name)) {
      this.values = this.values.filter((_, index) => this.names[index] !== name);
      this.names = this.names.filter((each) => each !== name);
    }
  }

  /** Takes all of the other list's headers, in place of those with the same names. */
  public overlay(other: HeaderList): void {
    for (const name of other.names) this.remove(name);
    other.names.forEach((name, index) => this.add(name, other.values[index]));
  }

  /** Takes all of the other list's headers, ahead of its own. */
  public prepend(other: HeaderList): void {
    if (other.names.length === 0) return;
    this.names = other.names.concat(this.names);
    this.values = other.values.concat(this.values);
  }

  /** One for each line. Removing a header leaves a list that was handed out as it is. */
  public get lineNames(): readonly string[] {
    return this.names;
  }

  public lines(): [name: string, value: string][] {
    return this.names.map((name, index) => [name, this.values[index]]);
  }

  public copy(): HeaderList {
    const copy = new HeaderList();
    copy.names = this.names.slice();
    copy.values = this.values.slice();
    return copy;
  }

  /** Repeated values are joined by a comma. */
  public toRecord(): Record<string, string> {
    const record: Record<string, string> = {};
    for (let index = 0; index < this.names.length; index++) {
      const name = this.names[index];
      const earlier = record[name];
      const value = typeof earlier === 'string' ? `${earlier},${this.values[index]}` : this.values[index];
      if (name === '__proto__') {
        Object.defineProperty(record, name, { value, enumerable: true, configurable: true, writable: true });
      } else {
        record[name] = value;
      }
    }
    return record;
  }
}

/** One change to a message's headers. Gateways differ in the order of changes, so a reader lists them. */
export type HeaderEdit =
  | { readonly action: 'add' | 'set'; readonly name: string; readonly value: string }
  | { readonly action: 'remove'; readonly name: string };

export function editHeaders(headers: HeaderList, edits: readonly HeaderEdit[]): void {
  for (const edit of edits) {
    if (edit.action === 'remove') {
      headers.remove(edit.name);
    } else {
      headers[edit.action](edit.name, edit.value);
    }
  }
}
