import { namesCredential, withoutCredentials } from './credential-names';
import { FieldPath, Schema } from './schema';
import { counted, didYouMean } from './spelling';

export interface Problem {
  readonly path: FieldPath;
  /** Reads on from the field's name, and ends as a sentence does: `must be an integer, not "ten".` */
  readonly message: string;
  readonly kind: 'unknown-field' | 'invalid';
}

export interface Validated<T> {
  /** A copy with defaults filled in, and without the fields that have a problem. */
  readonly value: T;
  readonly problems: Problem[];
}

export interface ValidateOptions {
  /** Where the value sits in its document. Every problem's path starts with it. */
  readonly path?: FieldPath;
  /** Show no value at all, as for a Secret. */
  readonly confidential?: boolean;
  /** Null is a value where a schema is `nullable`, and an error elsewhere: a blank cannot switch a check off. */
  readonly strictNulls?: boolean;
  /** For a value whose scalars were all left as text: reads one where a number or a boolean is wanted. */
  readScalar?(text: string): unknown;
}

/** Checks a value as an API server does: null counts as absent, and defaults are filled in. */
export function validate<T>(schema: Schema<T>, value: unknown, options: ValidateOptions = {}): Validated<T> {
  const walker = new Walker(options);
  return { value: walker.field(schema, value) as T, problems: walker.problems };
}

/** A path as people write it: `spec.rules[0].host`, `metadata.annotations["a.b/c"]`. */
export function formatPath(path: FieldPath): string {
  const step = (key: string | number, index: number) => {
    if (typeof key === 'number' || !/^[\w$-]+$/.test(key)) return `[${JSON.stringify(key)}]`;
    return index === 0 ? key : `.${key}`;
  };
  return path.map(step).join('');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Stores a field, even one named `__proto__`. */
export function setField<T>(target: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') target[key] = value;
  else Object.defineProperty(target, key, { value, enumerable: true, writable: true, configurable: true });
}

const TYPE_NAMES = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};

const LONGEST_SHOWN = 80;

function takesAnything(schema: Schema): boolean {
  return schema.type === undefined && schema.anyOf === undefined;
}

function hasType(schema: Schema, value: unknown): boolean {
  switch (schema.type) {
    case undefined:
      return schema.anyOf?.some((alternative) => hasType(alternative, value)) ?? true;
    case 'integer':
      return Number.isInteger(value);
    case 'number':
      return Number.isFinite(value);
    case 'array':
      return Array.isArray(value);
    case 'object':
      return isRecord(value);
    default:
      return typeof value === schema.type;
  }
}

function typeNames(schema: Schema): string[] {
  return schema.type ? [TYPE_NAMES[schema.type]] : [...new Set(schema.anyOf?.flatMap(typeNames))];
}

/** What a scalar of the right type fails to be, if anything. */
function unmetDemand(schema: Schema, value: string | number): string | undefined {
  if (schema.enum && !schema.enum.includes(value)) return `be one of ${schema.enum.join(', ')}`;
  if (typeof value === 'number') {
    if (value < (schema.minimum ?? -Infinity)) return `be at least ${schema.minimum}`;
    if (value <= (schema.exclusiveMinimum ?? -Infinity)) return `be more than ${schema.exclusiveMinimum}`;
    return value > (schema.maximum ?? Infinity) ? `be at most ${schema.maximum}` : undefined;
  }
  const { minLength = 0, maxLength = Infinity, pattern } = schema;
  if (value.length < minLength) return `have at least ${counted(minLength, 'character')}`;
  if (value.length > maxLength && [...value].length > maxLength) {
    return `have at most ${counted(maxLength, 'character')}`;
  }
  return pattern && !pattern.test(value) ? `match ${pattern.source}` : undefined;
}

/** Each method returns the checked copy of its value, or `undefined` if it is absent or unusable. */
class Walker {
  public readonly problems: Problem[] = [];
  private readonly path: (string | number)[];
  private invalidCount = 0;

  constructor(private readonly options: ValidateOptions) {
    this.path = [...(options.path ?? [])];
  }

  public field(schema: Schema, value: unknown): unknown {
    if (value === null && schema.nullable) return null;
    if (value !== undefined && (value !== null || this.options.strictNulls)) return this.present(schema, value);
    if (schema.default !== undefined) return this.present(schema, schema.default);
    if (schema.required && (value === undefined || !takesAnything(schema))) return this.reject('is required.');
    return takesAnything(schema) ? value : undefined;
  }

  private present(schema: Schema, value: unknown): unknown {
    const invalidBefore = this.invalidCount;
    const checked = this.byType(schema, value);
    if (schema.rules && this.invalidCount === invalidBefore) {
      for (const { holds, message } of schema.rules) {
        if (!holds(checked)) this.reject(/[.?]$/.test(message) ? message : `${message}.`);
      }
    }
    return checked;
  }

  private byType(schema: Schema, value: unknown): unknown {
    if (!hasType(schema, value)) return this.mistyped(schema, value);
    if (schema.anyOf) return this.either(schema.anyOf, value);
    if (schema.type === 'object') return this.object(schema, value as Record<string, unknown>);
    if (schema.type === 'array') return this.list(schema, value as unknown[]);
    if (typeof value !== 'string' && typeof value !== 'number') return value;
    const demand = unmetDemand(schema, value);
    if (demand === undefined) return value;
    const hint = schema.enum ? didYouMean(String(value), schema.enum.map(String)) : '';
    return this.reject(`must ${demand}${this.shown(value)}.${hint}`);
  }

  private mistyped(schema: Schema, value: unknown): unknown {
    const scalar = typeof value === 'string' ? this.options.readScalar?.(value) : undefined;
    if (scalar !== undefined && hasType(schema, scalar)) return this.byType(schema, scalar);
    const unquoted = (typeof value === 'number' || typeof value === 'boolean') && hasType(schema, '');
    // Text in place of a map or a list is often a whole URL or header line, with whatever is in it.
    const isStructure = schema.type === 'object' || schema.type === 'array';
    const shown = isStructure && typeof value === 'string' ? ', not a string' : this.shown(value);
    const advice = unquoted ? ' Put it in quotes.' : '';
    return this.reject(`must be ${typeNames(schema).join(' or ')}${shown}.${advice}`);
  }

  /** Where no alternative fits, the one with the fewest problems is most likely what was meant. */
  private either(alternatives: readonly Schema[], value: unknown): unknown {
    let nearest: { walker: Walker; checked: unknown } | undefined;
    const weight = (walker: Walker) => walker.problems.length + walker.invalidCount;
    for (const alternative of alternatives) {
      if (!hasType(alternative, value)) continue;
      const walker = new Walker({ ...this.options, path: this.path });
      const checked = walker.present(alternative, value);
      if (walker.problems.length === 0) return checked;
      if (!nearest || weight(walker) < weight(nearest.walker)) nearest = { walker, checked };
    }
    nearest?.walker.problems.forEach((problem) => this.problems.push(problem));
    this.invalidCount += nearest?.walker.invalidCount ?? 0;
    return nearest?.checked;
  }

  private object(schema: Schema, value: Record<string, unknown>): unknown {
    const { properties = {}, additionalProperties } = schema;
    const copy: Record<string, unknown> = {};
    const keys = Object.keys(value);
    for (const key of keys) {
      const fieldSchema = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      if (fieldSchema) {
        this.copyField(copy, key, fieldSchema, value[key]);
      } else if (schema.open) {
        setField(copy, key, value[key]);
      } else if (value[key] !== undefined) {
        const message = `is not a known field.${didYouMean(key, Object.keys(properties))}`;
        this.problems.push({ path: [...this.path, key], message, kind: 'unknown-field' });
      }
    }
    for (const key in properties) {
      const fieldSchema = properties[key];
      if ((fieldSchema.required || fieldSchema.default !== undefined) && !Object.hasOwn(value, key)) {
        this.copyField(copy, key, fieldSchema, undefined);
      }
    }
    this.checkSize(schema, keys.length, 'field');
    return copy;
  }

  private copyField(copy: Record<string, unknown>, key: string, schema: Schema, value: unknown): void {
    this.path.push(key);
    const checked = this.field(schema, value);
    this.path.pop();
    if (checked !== undefined) setField(copy, key, checked);
  }

  private list(schema: Schema, items: readonly unknown[]): unknown {
    const copy: unknown[] = [];
    items.forEach((item, index) => {
      this.path.push(index);
      const checked = this.present(schema.items ?? {}, item);
      this.path.pop();
      if (checked !== undefined) copy.push(checked);
    });
    this.checkSize(schema, items.length, 'item');
    if (schema.uniqueItems && new Set(copy.map((item) => JSON.stringify(item))).size < copy.length) {
      this.reject('must not list the same item twice.');
    }
    return copy;
  }

  private checkSize({ minItems = 0, maxItems = Infinity }: Schema, size: number, noun: string): void {
    if (size < minItems) this.reject(`must have at least ${counted(minItems, noun)}, not ${size}.`);
    if (size > maxItems) this.reject(`must have at most ${counted(maxItems, noun)}, not ${size}.`);
  }

  private shown(value: unknown): string {
    if (value === null || value === undefined) return ', not empty';
    if (typeof value === 'object') return Array.isArray(value) ? ', not a list' : ', not a map';
    if (this.options.confidential || mayHoldCredential(this.path.map(String))) return '';
    const text = typeof value === 'string' ? JSON.stringify(withoutCredentials(value.slice(0, 1000))) : String(value);
    return `, not ${text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}`;
  }

  private reject(message: string): undefined {
    this.problems.push({ path: [...this.path], message, kind: 'invalid' });
    this.invalidCount++;
    return undefined;
  }
}

function mayHoldCredential(path: readonly string[]): boolean {
  // In a list of headers or parameters, the name that would tell stands beside the value.
  if (path.at(-1) === 'value' && path.some((name) => /header|queryParam/i.test(name))) return true;
  return path.some((name) => name === 'data' || name === 'stringData' || namesCredential(name));
}
