import type { SchemaFault } from '../../../../proxy/json-schema';
import { typeOf } from '../data-plane/lua';

type Words = (fault: SchemaFault) => string;

/** A fault below one of these keywords gets further words. */
const WORDED_OTHERWISE = /\/(?:allOf|then|else|patternProperties|additionalProperties)\//;

const lengthOf = (data: unknown) => [...String(data)].length;
const bound = (words: string): Words => ({ data, schema }) => `expected ${data} to be ${words} ${schema}`;

/** What APISIX's validator says of each keyword. */
const WORDS = new Map(Object.entries<Words>({
  type: ({ schema, data }) =>
    `wrong type: expected ${Array.isArray(schema) ? `one of ${schema.join(', ')}` : schema}, got ${typeOf(data)}`,
  required: ({ params }) => `property "${params.missingProperty}" is required`,
  dependencies: ({ params }) => `property "${params.missingProperty}" is required when "${params.property}" is set`,
  additionalProperties: ({ params }) => `additional properties forbidden, found ${params.additionalProperty}`,
  minProperties: ({ schema }) => `expect object to have at least ${schema} properties`,
  maxProperties: ({ schema }) => `expect object to have at most ${schema} properties`,
  minItems: ({ schema }) => `expect array to have at least ${schema} items`,
  maxItems: ({ schema }) => `expect array to have at most ${schema} items`,
  additionalItems: () => 'found unexpected extra items in array',
  uniqueItems: ({ params: { i, j } }) =>
    `expected unique items but items ${Math.min(i, j) + 1} and ${Math.max(i, j) + 1} are equal`,
  minLength: ({ schema, data }) => `string too short, expected at least ${schema}, got ${lengthOf(data)}`,
  maxLength: ({ schema, data }) => `string too long, expected at most ${schema}, got ${lengthOf(data)}`,
  pattern: ({ schema, data }) => `failed to match pattern ${JSON.stringify(schema)} with ${JSON.stringify(data)}`,
  minimum: bound('at least'),
  maximum: bound('at most'),
  exclusiveMinimum: bound('greater than'),
  exclusiveMaximum: bound('smaller than'),
  multipleOf: bound('a multiple of'),
  enum: () => 'matches none of the enum values',
  const: () => 'failed to check const value',
  contains: () => 'failed to check contains',
  not: () => "value wasn't supposed to match schema",
  if: ({ params }) => `${params.failingKeyword} clause did not match`,
  'false schema': () => 'expect false always',
  anyOf({ schema }) {
    const lists = (schema as { required?: string[] }[]).filter(({ required }) => required);
    const names = lists.map(({ required }) => JSON.stringify(required)).join(' or ');
    return `object matches none of the required${names && `: ${names}`}`;
  },
  oneOf({ params }) {
    const both = (params.passingSchemas as number[] | null)?.map((index) => index + 1).join(' and ');
    return `value should match only one schema, but matches ${both ? `both schemas ${both}` : 'none'}`;
  },
}));

/** APISIX's message for the first fault of a value. Undefined where its wording is not known. */
export function describeFault(faults: readonly SchemaFault[], root: unknown): string | undefined {
  // The faults before the last are those of the alternatives that it tried.
  const fault = faults.at(-1)!;
  const words = WORDS.get(fault.keyword);
  if (!words || WORDED_OTHERWISE.test(fault.schemaPath)) return undefined;

  let holder = root;
  const steps = fault.instancePath.split('/').slice(1).map((escaped) => {
    const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
    const isItem = Array.isArray(holder);
    holder = (holder as Record<string, unknown>)[key];
    return isItem ? `failed to validate item ${Number(key) + 1}` : `property "${key}" validation failed`;
  });
  return [...steps, words(fault)].join(': ');
}
