import type { Event } from 'js-yaml';
import { yaml } from './js-yaml';
import { MAX_ALIASED_VALUES, MAX_NESTING } from './limits';

/** How much a node holds once its aliases are written out. */
interface Extent {
  values: number;
  depth: number;
}

/** Long text counts as several values, or repeating one string would be a way round the limit. */
const CHARACTERS_PER_VALUE = 64;

/** Refuses aliases that loop, or that would expand past the limits, without expanding any. */
export function limitAliases(text: string, events: readonly Event[]): void {
  const { EVENT_ID, YAMLException } = yaml();
  if (!events.some((event) => event.type === EVENT_ID.ALIAS)) return;

  const anchors = new Map<string, Extent>();
  const open: Extent[] = [];
  let added = 0;
  const addToParent = ({ values, depth }: Extent) => {
    const parent = open.at(-1);
    if (!parent) return;
    parent.values += values;
    parent.depth = Math.max(parent.depth, depth + 1);
  };

  for (const event of events) {
    if (event.type === EVENT_ID.DOCUMENT) {
      anchors.clear();
      open.push({ values: 0, depth: 0 });
    } else if (event.type === EVENT_ID.POP) {
      addToParent(open.pop()!);
    } else if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(text.slice(event.anchorStart, event.anchorEnd));
      if (!target) continue;
      const refuse = (reason: string) => YAMLException.throwAt(text, event.anchorStart, reason);
      added += target.values;
      if (open.includes(target)) refuse('an alias refers to the value that contains it');
      if (added > MAX_ALIASED_VALUES) refuse(`aliases expand to more than ${MAX_ALIASED_VALUES} values`);
      if (open.length + target.depth > MAX_NESTING) refuse(`aliases nest more than ${MAX_NESTING} levels deep`);
      addToParent(target);
    } else {
      const length = event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0;
      const extent = { values: 1 + Math.floor(length / CHARACTERS_PER_VALUE), depth: 0 };
      if (event.anchorStart >= 0) anchors.set(text.slice(event.anchorStart, event.anchorEnd), extent);
      if (event.type === EVENT_ID.SCALAR) addToParent(extent);
      else open.push(extent);
    }
  }
}
