import {
  anything,
  boolean,
  either,
  Infer,
  list,
  map,
  number,
  object,
  oneOf,
  string,
  withRule,
} from '../../../../manifests/schema';

const TYPE = oneOf(['object', 'array', 'table', 'string', 'number', 'integer', 'boolean', 'null', 'function']);
const SCHEMA = anything();

/** One level of a JSON Schema, with the keywords that APISIX acts on. It passes over any other. */
export const JSON_SCHEMA = object(
  {
    $ref: string(),
    type: either([TYPE, list(TYPE)]),
    enum: withRule(list(anything()), 'must not hold null', (members) => !members.includes(null)),
    const: anything(),
    properties: map(SCHEMA),
    patternProperties: map(SCHEMA),
    additionalProperties: SCHEMA,
    required: list(string()),
    dependencies: map(anything()),
    minProperties: number(),
    maxProperties: number(),
    items: anything(),
    additionalItems: SCHEMA,
    contains: SCHEMA,
    minItems: number(),
    maxItems: number(),
    uniqueItems: boolean(),
    minLength: number(),
    maxLength: number(),
    pattern: string(),
    format: string(),
    minimum: number(),
    maximum: number(),
    exclusiveMinimum: number(),
    exclusiveMaximum: number(),
    multipleOf: number(),
    allOf: list(SCHEMA),
    anyOf: list(SCHEMA),
    oneOf: list(SCHEMA),
    not: SCHEMA,
    if: SCHEMA,
    then: SCHEMA,
    else: SCHEMA,
  },
  { open: true },
);

export type JsonSchema = Infer<typeof JSON_SCHEMA>;
export type JsonType = Infer<typeof TYPE>;
