import { Schema } from '../src/manifests/schema';
import { SCENARIO } from '../src/simulator/scenario-schema';

type JsonSchema = Record<string, unknown>;

/** The schema of scenario files, for editors. Rules that span fields are left to the command. */
export function scenarioJsonSchema(): JsonSchema {
  return { $schema: 'http://json-schema.org/draft-07/schema#', title: 'cdk8s-gateway scenario', ...convert(SCENARIO) };
}

function convert(schema: Schema): JsonSchema {
  const { description, nullable, properties, additionalProperties, items, anyOf } = schema;
  if (nullable) {
    return { description, anyOf: [convert({ ...schema, nullable: false, description: undefined }), { type: 'null' }] };
  }
  const { minimum, maximum, minItems, maxLength, pattern } = schema;
  const fields = Object.entries(properties ?? {});
  const required = fields.filter(([, field]) => field.required).map(([name]) => name);
  return {
    description,
    type: typeOf(schema),
    enum: schema.enum,
    ...{ minimum, maximum, minItems, maxLength, pattern: pattern?.source },
    anyOf: anyOf?.map(convert),
    items: items && convert(items),
    properties: properties && Object.fromEntries(fields.map(([name, field]) => [name, convert(field)])),
    required: required.length > 0 ? required : undefined,
    additionalProperties: additionalProperties ? convert(additionalProperties) : properties && Boolean(schema.open),
  };
}

/** An editor sees `1.10` and `true` as a number and a boolean, where a scenario takes them as the text typed. */
function typeOf({ type, enum: values }: Schema): unknown {
  return type === 'string' && !values ? ['string', 'number', 'boolean'] : type;
}
