import { expect, it } from 'vitest';
import { Simulator } from '../../../../../src';
import { read, route } from '../objects';

const validating = (schema: object) => [
  route('orders', { plugins: [{ name: 'request-validation', config: { body_schema: schema } }] }),
];

function post(schema: object, value: unknown) {
  const simulator = Simulator.fromManifests(validating(schema), { backends: { 'default/web': {} } });
  return simulator.send({ url: 'http://shop.example.com/orders', method: 'POST', body: JSON.stringify(value) });
}

const integer = { type: 'integer' };
const NO_INTEGER = 'wrong type: expected integer, got string';
const tree = { required: ['id'], properties: { children: { items: { $ref: '#' } } } };

it.each<[schema: object, valid: unknown, invalid: unknown, words: string]>([
  [{ type: ['string', 'null'] }, null, 1, 'wrong type: expected one of string, null, got number'],
  [{ type: 'array' }, {}, null, 'wrong type: expected array, got userdata'],
  [{ required: ['constructor'] }, { constructor: 1 }, {}, 'property "constructor" is required'],
  [{ required: [] }, {}, { a: 1 }, 'the input data should be an empty table'],
  [{ dependencies: { a: ['b'] } }, { b: 1 }, { a: 1 }, 'property "b" is required when "a" is set'],
  [
    { dependencies: { a: { minProperties: 2 } } },
    { b: 1 },
    { a: 1 },
    'failed to validate dependent schema for "a": expect object to have at least 2 properties',
  ],
  [{ additionalProperties: integer }, { a: 1 }, { a: '' }, `failed to validate additional property a: ${NO_INTEGER}`],
  [
    { patternProperties: { '^n': integer }, additionalProperties: false },
    { n1: 1 },
    { n1: '' },
    `failed to validate n1 (matching "^n"): ${NO_INTEGER}`,
  ],
  [{ items: [{}], additionalItems: integer }, ['', 1], ['', ''], `failed to validate additional item 2: ${NO_INTEGER}`],
  [{ items: [{}], additionalItems: false }, [1], [1, 2], 'found unexpected extra items in array'],
  [{ maxItems: 1 }, [1], [1, 2], 'expect array to have at most 1 items'],
  [
    { uniqueItems: true },
    [1, '1'],
    [0, { a: 1, b: 2 }, { b: 2, a: 1 }],
    'expected unique items but items 2 and 3 are equal',
  ],
  [{ contains: integer }, ['', 1], [''], 'failed to check contains'],
  [{ maxLength: 1 }, '😀', 'ab', 'string too long, expected at most 1, got 2'],
  [{ exclusiveMinimum: 0 }, 0.5, 0, 'expected 0 to be greater than 0'],
  [{ multipleOf: 0.01 }, 19.99, 0.015, 'expected 0.015 to be a multiple of 0.01'],
  [{ const: 'a' }, 'a', 'b', 'failed to check const value'],
  [{ format: 'email' }, 'ann@example.com', 'ann+1@example.com', 'expect valid email format but got: ann+1@example.com'],
  [{ format: 'ipv4' }, '10.0.0.1', '10.0.0', 'expect valid ipv4 format but got: 10.0.0'],
  [{ format: 'date' }, '2030-02-31', '2030-13-01', 'expect valid date format but got: 2030-13-01'],
  [{ format: 'date-time' }, '2030-01-01T00:00:00Z', '2030-01-01', 'expect valid date-time format but got: 2030-01-01'],
  [{ allOf: [{}, integer] }, 1, '', `allOf 2 failed: ${NO_INTEGER}`],
  [
    { anyOf: [{ required: ['a'] }, { required: ['b'] }] },
    { b: 1 },
    {},
    'object matches none of the required: ["a"] or ["b"]',
  ],
  [{ oneOf: [integer, { minimum: 0 }] }, -1, 1, 'value should match only one schema, but matches both schemas 1 and 2'],
  [{ if: integer, then: { minimum: 1 } }, 0.5, 0, 'then clause did not match'],
  [{ not: integer }, '', 1, "value wasn't supposed to match schema"],
  [
    tree,
    { id: 1, children: [{ id: 2 }] },
    { id: 1, children: [{}] },
    'property "children" validation failed: failed to validate item 1: property "id" is required',
  ],
])('%j', (schema, valid, invalid, words) => {
  expect(post(schema, valid)).toMatchObject({ status: 200, notModelled: [] });
  expect(post(schema, invalid)).toMatchObject({ status: 400, body: words, notModelled: [] });
});

it('tells of a described property before a missing or an additional one', () => {
  const schema = { properties: { qty: integer }, required: ['sku'], additionalProperties: false };
  expect(post(schema, { extra: 1, qty: '' }).body).toBe(`property "qty" validation failed: ${NO_INTEGER}`);
});

it.each([{ allOf: [{ $ref: '#' }, { $ref: '#' }] }, { $ref: 'other.json' }])(
  'cannot follow %j, and says so',
  (schema) => {
    expect(post(schema, 1).notModelled).toHaveLength(1);
  },
);

it.each([{ properties: { a: { required: true } } }, { enum: ['a', null] }])('APISIX refuses %j', (schema) => {
  expect(read(validating(schema)).codes).toEqual(['invalid-plugin-config']);
});
