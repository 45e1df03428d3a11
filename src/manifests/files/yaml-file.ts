import type { Event, Schema } from 'js-yaml';
import { limitAliases } from './aliases';
import { FileError } from './file-error';
import { yaml } from './js-yaml';
import { MAX_ALIASED_VALUES, MAX_ENTRIES, MAX_NESTING } from './limits';
import { Positions, RepeatedKey } from './positions';
import { describeSyntaxError } from './syntax-errors';
import { lazy } from '../../proxy/lazy';
import { FieldPath } from '../schema';

export interface ParsedYaml {
  /** For each way of reading scalars that was asked for, the file's documents. */
  readonly readings: readonly (readonly unknown[])[];
  /** Keys that a map has more than once. As with kubectl, the last value is the one that counts. */
  readonly repeatedKeys: readonly RepeatedKey[];
  /** A path starts with the number of the document. */
  lineOf(path: FieldPath): number | undefined;
}

/** Parses YAML or JSON. Lines cost a second parse, which is put off until one is asked for. */
export function parseYaml(file: string, text: string, ...scalars: Schema[]): ParsedYaml {
  // Files that were joined with `cat` keep a byte-order mark at the start of each part.
  const source = text.replace(/^\uFEFF/gm, '');
  limitEntries(file, source);
  const positions = lazy(() => new Positions(source, eventsOf(source)));
  const lineOf = (path: FieldPath) => positions().lineOf(path);
  try {
    const { readings, hasRepeatedKeys } = construct(source, scalars);
    keepConvertible(readings);
    return { readings, repeatedKeys: hasRepeatedKeys ? positions().repeatedKeys : [], lineOf };
  } catch (error) {
    throw error instanceof yaml().YAMLException ? describeSyntaxError(file, source, error) : error;
  }
}

/** A key `toString` hides the method, so that to put its map in a message would throw. It must be plain data. */
function keepConvertible(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if (Object.hasOwn(value, 'toString')) Object.defineProperty(value, Symbol.toPrimitive, { value: asText });
  Object.values(value).forEach(keepConvertible);
}

function asText(): string {
  return String({});
}

function limitEntries(file: string, source: string): void {
  if (source.length <= MAX_ENTRIES) return;
  // A field that ends its line counts once. One before a comma can be a whole map, and counts twice.
  const entry = /[,[{]\r?\n?|\r\n?|\n|[-?] |:(?:[^,\n[{]{0,200}[[{]?\r?\n)?/g;
  for (let count = 0; entry.test(source); count++) {
    if (count < MAX_ENTRIES) continue;
    throw new FileError(file, undefined, `has more than ${MAX_ENTRIES} lines and entries. Split it up.`);
  }
}

function eventsOf(source: string): Event[] {
  return yaml().parseEvents(source, { maxDepth: MAX_NESTING });
}

function construct(source: string, scalars: readonly Schema[]) {
  const { constructFromEvents, YAMLException } = yaml();
  const events = eventsOf(source);
  limitAliases(source, events);
  const read = (lastKeyWins: boolean) =>
    scalars.map((schema) =>
      constructFromEvents(events, { source, schema, json: lastKeyWins, maxTotalMergeKeys: MAX_ALIASED_VALUES }),
    );
  try {
    return { readings: read(false), hasRepeatedKeys: false };
  } catch (error) {
    if (!(error instanceof YAMLException) || error.reason !== 'duplicated mapping key') throw error;
    return { readings: read(true), hasRepeatedKeys: true };
  }
}
