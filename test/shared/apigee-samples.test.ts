import { join } from 'node:path';
import { Duration } from 'cdk8s';
import { expect, test } from 'vitest';
import { Check } from '../../src/analysis/check/check';
import {
  GCP_BACKEND_POLICY,
  GCP_GATEWAY_POLICY,
  GCP_TRAFFIC_EXTENSION,
  HEALTH_CHECK_POLICY,
} from '../../src/gateways/apigee/resources';
import { Simulator } from '../../src/simulator/simulator';
import { ROOT } from '../support/paths';
import { differencesFromCrd, realCrds } from './crd-comparison';

const sample = (name: string) => join(ROOT, '..', 'shared', 'samples', 'apigee', `${name}.yaml`);
const WITHOUT_TEMPLATE = [sample('gateway-and-product')];
const WHOLE = [...WITHOUT_TEMPLATE, sample('policies'), sample('template')];

const options = { apps: [{ name: 'app', key: 'key', products: ['api-product'] }] };
const headers = { 'x-api-key': 'key', 'X-Request-Type': 'internal' };
const get = { url: 'http://example.httpbin.com/get', headers };
const faultOf = ({ body }) => JSON.parse(body).fault.detail.errorcode;
const codesOf = (paths: string[]) => [...new Set(Check.fromPaths(paths).findings.map(({ code }) => code))].sort();

test("Google's setup has no mistake", () => {
  expect(codesOf(WITHOUT_TEMPLATE)).toEqual([]);
  expect(codesOf(WHOLE)).toEqual(['not-modelled']);
});

test('the backend service loads, and its placeholders are what is wrong with it', () => {
  expect(codesOf([sample('backend-service')])).toEqual([
    'apigee-empty-product',
    'apigee-unresolved-ref',
    'not-modelled',
  ]);
});

test('a request with a key gets what Google prints', () => {
  const { status, upstream, headers: received, notModelled } = Simulator.fromPaths(WHOLE, options).send(get);
  expect([status, received.mykvm]).toEqual([200, 'initvalue']);
  expect(upstream?.headers).toMatchObject({ 'x-api-key': 'key', first: '1', second: '1', sum: '2' });
  expect(upstream?.headers.authorization).toMatch(/^Bearer ya29\./);
  // The sample stores a `value` that reads like a variable.
  expect(notModelled).toEqual([expect.stringContaining('request.header.mykvm')]);
});

test.each([
  ['steps.raisefault.RaiseFault', { url: get.url }],
  ['oauth.v2.InvalidApiKeyForGivenResource', { url: 'http://example.httpbin.com/post', headers }],
  ['steps.oasvalidation.Failed', { ...get, headers: { ...headers, 'X-Request-Type': 'badvalue' } }],
])('%s', (code, request) => {
  expect(faultOf(Simulator.fromPaths(WHOLE, options).send(request))).toBe(code);
});

test.each([
  ['policies.ratelimit.SpikeArrestViolation', WHOLE, 5],
  ['policies.ratelimit.QuotaViolation', WITHOUT_TEMPLATE, 10],
])('eleven requests, a second apart, meet %s', (code, paths, admitted) => {
  const sim = Simulator.fromPaths(paths, options);
  const { results, byStatus } = sim.sendMany(get, 11, { everyMs: 1000 });
  expect([byStatus[200], faultOf(results[admitted])]).toEqual([admitted, code]);
  sim.advance(Duration.minutes(1));
  expect(sim.send(get).status).toBe(200);
});

test.each([HEALTH_CHECK_POLICY, GCP_BACKEND_POLICY, GCP_GATEWAY_POLICY, GCP_TRAFFIC_EXTENSION])(
  '$kind has the fields, types and ranges of its CRD',
  (kind) => {
    // We check fewer patterns and lengths. What the CRDs demand through CEL rules or defaults, we say on the field.
    const looser = /: (pattern|m..Length) is |config: m..Items|the CRD has a rule here|\.group: enum is \[\]/;
    const saidOtherwise =
      /(config|HealthCheck|extensions\[\]|backendRefs?(\[\])?): required is|supportedEvents: minItems/;
    const differences = differencesFromCrd(kind, realCrds('apigee').get(kind.kind));
    expect(differences.filter((each) => !looser.test(each) && !saidOtherwise.test(each))).toEqual([]);
  },
);
