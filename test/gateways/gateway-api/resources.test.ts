import { Testing } from 'cdk8s';
import { expect, test } from 'vitest';
import { Check, gatewayapi, Simulator } from '../../../src';
import { gateway, httpRoute, rule, service } from '../../support/http-routes';
import { REFUSED_OBJECTS } from './refused-objects';

const findingsOf = (...objects: object[]) => Check.fromManifests(objects, { gateway: 'gateway-api' }).findings;

test.each(REFUSED_OBJECTS)('an object is refused: %s', (message, object) => {
  expect(findingsOf(object)).toMatchObject([{ code: 'invalid-object', message: expect.stringContaining(message) }]);
});

test.each([
  ['gateway.networking.k8s.io/v1beta1', []],
  ['gateway.networking.k8s.io/v1alpha2', ['removed-api-version']],
  ['networking.x-k8s.io/v1alpha1', ['removed-api-version']],
])('a Gateway of %s gives %o, and its routes nothing more', (apiVersion, codes) => {
  const findings = findingsOf({ ...gateway(), apiVersion }, service('web'), httpRoute('web', [rule('/', 'web')]));
  expect(findings.map(({ code }) => code)).toEqual(codes);
});

test('a Gateway in another namespace is pointed out', () => {
  const elsewhere = { ...gateway(), metadata: { name: 'edge', namespace: 'infra' } };
  expect(findingsOf(elsewhere, httpRoute('web', [rule('/', 'web')]))).toMatchObject([
    { code: 'missing-parent', message: expect.stringContaining('There is Gateway/infra/edge') },
  ]);
});

test('the L1s write objects that are served', () => {
  const chart = Testing.chart();
  const edge = new gatewayapi.Gateway(chart, 'Edge', { spec: gateway().spec });
  new gatewayapi.HttpRoute(chart, 'Web', {
    spec: { parentRefs: [{ name: edge.name }], rules: [{ backendRefs: [{ name: 'web', port: 80 }] }] },
  });
  Simulator.fromChart(chart, { backends: { 'default/web': {} } }).verify(
    { url: 'http://a.test' },
    { backend: 'default/web' },
  );
});
