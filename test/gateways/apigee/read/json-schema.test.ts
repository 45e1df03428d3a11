import { expect, it } from 'vitest';
import { JsonSchemas, SchemaCheck } from '../../../../src/gateways/apigee/read/policies/oas/json-schema';

const schemas = new JsonSchemas();

function outcome(schema: object, value: unknown) {
  const doubts: string[] = [];
  const faults = (schemas.compile(schema) as SchemaCheck)(value, { cannotModel: (what) => doubts.push(what) });
  return { faults: faults.map(({ keyword }) => keyword), doubts };
}

it('keeps the patterns of different schemas apart, and hangs on none', () => {
  expect(outcome({ pattern: '(?i)^a$' }, 'A')).toEqual({ faults: [], doubts: [] });
  expect(outcome({ pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`)).toEqual({ faults: ['pattern'], doubts: [] });
});

it('reports a pattern or a reference that it cannot follow', () => {
  expect(outcome({ pattern: '(?R)' }, 'a').doubts).toHaveLength(1);
  const definitions = { loop: { allOf: [{ $ref: '#/definitions/loop' }], type: 'number' } };
  expect(outcome({ definitions, $ref: '#/definitions/loop' }, 1).doubts).toHaveLength(1);
});

it('takes inherited names for absent', () => {
  expect(outcome({ required: ['constructor'] }, {}).faults).toEqual(['required']);
});

it('says why a schema is unusable', () => {
  expect(schemas.compile({ type: 'text' })).toContain('text');
  expect(schemas.compile({ $ref: 'other.json' })).toContain('other.json');
});
