import { expect, test } from 'vitest';
import { BACKEND_TLS_POLICY } from '../../src/gateways/gateway-api/resources/backend-tls-policy';
import { GATEWAY, GATEWAY_CLASS, LISTENER_SET } from '../../src/gateways/gateway-api/resources/gateway';
import { GRPC_ROUTE } from '../../src/gateways/gateway-api/resources/grpc-route';
import { HTTP_ROUTE } from '../../src/gateways/gateway-api/resources/http-route';
import { REFERENCE_GRANT } from '../../src/gateways/gateway-api/resources/reference-grant';
import { TCP_ROUTE, TLS_ROUTE, UDP_ROUTE } from '../../src/gateways/gateway-api/resources/stream-routes';
import { differencesFromCrd, realCrds } from './crd-comparison';

const crds = realCrds('gateway-api');
const ROUTES = [HTTP_ROUTE, GRPC_ROUTE, TLS_ROUTE, TCP_ROUTE, UDP_ROUTE];
const KINDS = [...ROUTES, GATEWAY, GATEWAY_CLASS, LISTENER_SET, REFERENCE_GRANT, BACKEND_TLS_POLICY];

const INTENDED = [
  // Fields of the experimental channel.
  /rules\[\]\.(retry|sessionPersistence): only we have this field/,
  // A bound that every string meets.
  /minLength is undefined, but 0 in the CRD/,
];

test('we have every kind of the standard channel', () => {
  expect(KINDS.map(({ kind }) => kind).sort()).toEqual([...crds.keys()].sort());
});

test.each(KINDS)('$kind agrees with its CRD', (kind) => {
  const differences = differencesFromCrd(kind, crds.get(kind.kind));
  expect(differences.filter((difference) => !INTENDED.some((pattern) => pattern.test(difference)))).toEqual([]);
});
