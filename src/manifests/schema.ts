/**
 * Builders for the structural subset of JSON Schema that Kubernetes uses. One schema gives a kind's
 * static type (`Infer`), its validator and defaults (`validate.ts`), and its L1 props.
 */

export type FieldPath = readonly (string | number)[];

export interface SchemaOptions {
  readonly description?: string;
  /** The name of the L1 struct or enum. Without it the name is made from the field's path. */
  readonly title?: string;
  /** The L1's name for this field, where the camel case of the vendor's spelling will not do. */
  readonly propName?: string;
  readonly pattern?: RegExp;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;
  /** An object that keeps the fields it does not list, instead of reporting them. */
  readonly open?: boolean;
}

export interface Schema<T = unknown> extends SchemaOptions {
  /** Absent for a schema that takes any value, or one of `anyOf`. */
  readonly type?: 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';
  readonly enum?: readonly (string | number)[];
  readonly items?: Schema;
  readonly properties?: Fields;
  readonly additionalProperties?: Schema;
  readonly anyOf?: readonly Schema[];
  /** Said on the field itself, unlike in JSON Schema. */
  readonly required?: boolean;
  readonly default?: T;
  /** Null is a value of its own, and does not count as absent. */
  readonly nullable?: boolean;
  /** Rules that span fields, as a CRD's CEL rules do. They see only values that passed everything else. */
  readonly rules?: readonly Rule[];
}

export interface Rule {
  readonly message: string;
  holds(value: unknown): boolean;
}

export type Fields = Readonly<Record<string, Schema>>;

/** The type of a value that passed the schema, with its defaults filled in. */
export type Infer<S> = S extends Schema<infer T> ? T : never;

/** A field that a valid object always has. */
export type Present<T> = Schema<T> & { readonly present: true };

type PresentKeys<F> = { [K in keyof F]: F[K] extends { present: true } ? K : never }[keyof F];

export type ObjectOf<F> = { readonly [K in PresentKeys<F>]: Infer<F[K]> } & {
  readonly [K in Exclude<keyof F, PresentKeys<F>>]?: Infer<F[K]>;
};

/** A description alone, or a description among other options. */
type Details = string | SchemaOptions;

function optionsOf(details: Details = {}): SchemaOptions {
  return typeof details === 'string' ? { description: details } : details;
}

export function string(details?: Details): Schema<string> {
  return { type: 'string', ...optionsOf(details) };
}

export function integer(details?: Details): Schema<number> {
  return { type: 'integer', ...optionsOf(details) };
}

export function number(details?: Details): Schema<number> {
  return { type: 'number', ...optionsOf(details) };
}

export function boolean(details?: Details): Schema<boolean> {
  return { type: 'boolean', ...optionsOf(details) };
}

export function oneOf<const T extends string | number>(values: readonly T[], details?: Details): Schema<T> {
  return { type: typeof values[0] === 'number' ? 'integer' : 'string', enum: values, ...optionsOf(details) };
}

export function list<T>(items: Schema<T>, details?: Details): Schema<readonly T[]> {
  return { type: 'array', items, ...optionsOf(details) };
}

export function map<T>(values: Schema<T>, details?: Details): Schema<Readonly<Record<string, T>>> {
  return { type: 'object', additionalProperties: values, ...optionsOf(details) };
}

export function object<F extends Fields>(properties: F, details?: Details): Schema<ObjectOf<F>> {
  return { type: 'object', properties, ...optionsOf(details) };
}

/** The first alternative that fits is taken. */
export function either<S extends readonly Schema[]>(anyOf: readonly [...S], details?: Details) {
  return { anyOf, ...optionsOf(details) } as Schema<Infer<S[number]>>;
}

export function intOrString(details?: Details): Schema<number | string> {
  return either([integer(), string()], details);
}

export function anything(details?: Details): Schema {
  return optionsOf(details);
}

export function nullable<T>(schema: Schema<T>): Schema<T | null> {
  return { ...schema, nullable: true };
}

export function required<T>(schema: Schema<T>): Present<T> {
  return { ...schema, required: true, present: true };
}

/** The default goes through the schema too, so `{}` brings the defaults of an object's own fields. */
export function withDefault<T>(schema: Schema<T>, value: Draft<NoInfer<T>>): Present<T> {
  return { ...schema, default: value as T, present: true };
}

export function withRule<T>(schema: Schema<T>, message: string, holds: (value: T) => boolean): Schema<T> {
  return { ...schema, rules: [...(schema.rules ?? []), { message, holds }] };
}

/** A value as an author writes it, before defaults are filled in. */
export type Draft<T> = T extends readonly (infer Item)[]
  ? readonly Draft<Item>[]
  : T extends object
    ? { readonly [K in keyof T]?: Draft<T[K]> }
    : T;
