import type { Event } from 'js-yaml';
import { yaml } from './js-yaml';
import { FieldPath } from '../schema';

interface Node {
  /** Where the node starts; for the value of a field, where its key does. Negative for an empty value. */
  offset: number;
  readonly children?: Map<string | number, Node>;
}

export interface RepeatedKey {
  readonly key: string;
  readonly line: number;
}

/** The line of every value in a YAML file. */
export class Positions {
  public readonly repeatedKeys: RepeatedKey[] = [];
  private readonly lineStarts = [0];
  private readonly documents = new Map<string | number, Node>();

  constructor(
    private readonly text: string,
    events: readonly Event[],
  ) {
    for (const { index } of text.matchAll(/\n|\r(?!\n)/g)) this.lineStarts.push(index + 1);
    const stream = events[Symbol.iterator]();
    // Each turn takes the event that opens a document; its content and its end are taken inside.
    while (!stream.next().done) {
      this.documents.set(this.documents.size, this.readList(stream).get(0) ?? { offset: -1 });
    }
  }

  /** The line of a value, or of the nearest one around it. A path starts with the number of the document. */
  public lineOf(path: FieldPath): number | undefined {
    let children: Node['children'] = this.documents;
    let offset = -1;
    for (const key of path) {
      const node: Node | undefined = children?.get(key);
      if (!node) break;
      if (node.offset >= 0) offset = node.offset;
      children = node.children;
    }
    return offset < 0 ? undefined : this.lineAt(offset);
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lineStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private readNode(event: Event, stream: Iterator<Event>): Node {
    const { EVENT_ID } = yaml();
    switch (event.type) {
      case EVENT_ID.MAPPING:
        return { offset: event.start, children: this.readMap(stream) };
      case EVENT_ID.SEQUENCE:
        return { offset: event.start, children: this.readList(stream) };
      case EVENT_ID.SCALAR:
        return { offset: event.valueStart };
      default:
        return { offset: event.type === EVENT_ID.ALIAS ? event.anchorStart : -1 };
    }
  }

  private readList(stream: Iterator<Event>): Map<string | number, Node> {
    const items = new Map<string | number, Node>();
    for (let event = nextInside(stream); event; event = nextInside(stream)) {
      items.set(items.size, this.readNode(event, stream));
    }
    return items;
  }

  private readMap(stream: Iterator<Event>): Map<string | number, Node> {
    const fields = new Map<string | number, Node>();
    for (let event = nextInside(stream); event; event = nextInside(stream)) {
      const { offset } = this.readNode(event, stream);
      const value = this.readNode(stream.next().value, stream);
      if (event.type !== yaml().EVENT_ID.SCALAR) continue;
      const key = yaml().getScalarValue(this.text, event);
      if (fields.has(key) && key !== '<<') this.repeatedKeys.push({ key, line: this.lineAt(offset) });
      value.offset = offset;
      fields.set(key, value);
    }
    return fields;
  }
}

/** The next event of the collection that is open, or nothing at its end. */
function nextInside(stream: Iterator<Event>): Event | undefined {
  const event: Event = stream.next().value;
  return event.type === yaml().EVENT_ID.POP ? undefined : event;
}
