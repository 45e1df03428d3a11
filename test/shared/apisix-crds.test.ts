import { expect, test } from 'vitest';
import { differencesFromCrd, realCrds } from './crd-comparison';
import { APISIX_TLS } from '../../src/gateways/apisix/resources/apisix-tls';
import { APISIX_KINDS } from '../../src/gateways/apisix/resources/kinds';

const crds = realCrds('apisix');

test('we have every kind that the controller has', () => {
  expect(APISIX_KINDS.map(({ kind }) => kind).sort()).toEqual([...crds.keys()].sort());
});

test.each(APISIX_KINDS)('$kind agrees with its CRD', (kind) => {
  expect(differencesFromCrd(kind, crds.get(kind.kind))).toEqual([]);
});

test.each<[string, (spec: any) => unknown]>([
  ['only the CRD has this field', (spec) => (spec.properties.extra = { type: 'string' })],
  ['only we have this field', (spec) => delete spec.properties.client],
  ['type is', (spec) => (spec.properties.client.properties.depth.type = 'string')],
  ['enum is', (spec) => (spec.properties.ingressClassName.enum = ['apisix'])],
  ['default is', (spec) => (spec.properties.ingressClassName.default = 'apisix')],
  ['required is', (spec) => spec.required.pop()],
  ['minItems is', (spec) => (spec.properties.hosts.minItems = 2)],
  ['has a rule here', (spec) => (spec['x-kubernetes-validations'] = [{ rule: 'has(self.client)' }])],
])('the comparison notices: %s', (message, change) => {
  const crd = structuredClone(crds.get('ApisixTls'));
  change(crd.spec.versions[0].schema.openAPIV3Schema.properties.spec);
  expect(differencesFromCrd(APISIX_TLS, crd)).toEqual([expect.stringContaining(message)]);
});
