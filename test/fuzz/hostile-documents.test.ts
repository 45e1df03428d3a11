import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Check, Simulator } from '../../src';
import {
  BODY_EVENTS,
  extension,
  gateway,
  object,
  ORDERS,
  route,
  simulate,
  template,
} from '../gateways/apigee/read/manifests';
import { scratchFolder } from '../support/scratch';

const ELSEWHERE = { external: ['Service/*'] };

function validating(schema: object, schemas = {}) {
  const post = { requestBody: { content: { 'application/json': { schema } } } };
  const openApiSpec = JSON.stringify({ openapi: '3.0.3', paths: { '/orders': { post } }, components: { schemas } });
  const policy = object('OASValidation', 'contract', { openApiSpec, options: { validateMessageBody: true } });
  return [extension({ supportedEvents: BODY_EVENTS }), ...template([policy])];
}

function post(objects: unknown[], body: string) {
  return simulate(objects).send({ url: ORDERS, method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

const to = (index: number) => ({ $ref: `#/components/schemas/s${index}` });
const chain = (length: number, link: (next: object) => object) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [`s${at}`, at < length ? link(to(at + 1)) : { type: 'string' }]),
  );
const nested = (depth: number, inner: object) => (depth === 0 ? inner : { items: nested(depth - 1, inner) });
const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);
const MANY = JSON.stringify(Array.from({ length: 200_000 }, (_, id) => ({ id })));

test.each([
  [
    'references that double at each step',
    validating(
      to(0),
      chain(60, (next) => ({ anyOf: [next, next] })),
    ),
    '1',
  ],
  [
    'deep schemas that refer to each other',
    validating(
      to(0),
      chain(200, (next) => nested(90, next)),
    ),
    '[]',
  ],
  ['deep items that must differ', validating({ type: 'array', uniqueItems: true }), `[${DEEP},${DEEP}]`],
  ['many items that must differ', validating({ type: 'array', uniqueItems: true }), MANY],
])('an OpenAPI document with %s is not modelled', (_, objects, body) => {
  expect(post(objects, body).notModelled).toHaveLength(1);
});

test.each([
  ['a long chain of references', chain(5000, (next) => next), '1'],
  ['deep schemas that refer to each other', chain(200, (next) => nested(80, next)), '['.repeat(990) + ']'.repeat(990)],
  ['a deep schema that refers to itself', { s0: [...Array(80)].reduce((not) => ({ not }), to(0)) }, '1'],
])("APISIX's request-validation with %s is not modelled", (_, schemas, body) => {
  const config = { body_schema: { allOf: [to(0)], components: { schemas } } };
  const backends = [{ serviceName: 'orders', servicePort: 80 }];
  const http = [{ name: 'a', match: { paths: ['/*'] }, backends, plugins: [{ name: 'request-validation', config }] }];
  const simulator = Simulator.fromManifests([object('ApisixRoute', 'a', { http }, 'apisix.apache.org/v2')], ELSEWHERE);
  expect(simulator.send({ url: ORDERS, method: 'POST', body }).notModelled).toHaveLength(1);
});

test('a reference to a file is not followed', () => {
  const file = path.join(scratchFolder({ 'schema.json': '{ "type": "object" }' }), 'schema.json');
  for (const $ref of [file, pathToFileURL(file).href]) {
    const result = Check.fromManifests([gateway(), route(), ...validating({ $ref })], ELSEWHERE);
    expect(Check.toText(result)).toContain('leaves the document');
  }
});

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', (name) => {
  const only = (value: unknown) => Object.fromEntries([[name, value]]);
  const objects = validating({ required: [name] });
  expect([post(objects, '{}').status, post(objects, JSON.stringify(only(1))).status]).toEqual([400, 200]);

  const backends = { 'default/orders': { responses: [{ headers: only('out') }] } };
  const { upstream, headers } = simulate([], { backends }).send({ url: ORDERS, headers: only('in') });
  expect(Object.entries(upstream.headers)).toContainEqual([name.toLowerCase(), 'in']);
  expect(Object.entries(headers)).toContainEqual([name.toLowerCase(), 'out']);

  const spec = { ingressClassName: only(1), defaultBackend: { service: { name: 'web', port: { number: 80 } } } };
  const ingress = JSON.stringify(object('Ingress', 'web', spec, 'networking.k8s.io/v1'));
  for (const reader of ['apig', 'apisix']) {
    expect(Check.toText(Check.fromManifests([ingress], { gateway: reader }))).toContain('must be a string, not a map');
  }
});
