import { expect, test } from 'vitest';
import { ingress, read, route } from './objects';

const OWN = 'k8s.apisix.apache.org/';
const NGINX = 'nginx.ingress.kubernetes.io/';

test.each([
  [`${NGINX}auth-url`, 'http://auth.example.com', `use ${OWN}auth-uri`],
  [`${NGINX}auth-type`, 'basic', `use ${OWN}auth-type`],
  [`${NGINX}auth-tls-secret`, 'default/clients', 'ApisixTls'],
  [`${NGINX}limit-rps`, '5', 'limit-count'],
  [`${NGINX}ssl-redirect`, 'true', `use ${OWN}http-to-https`],
  [`${NGINX}configuration-snippet`, 'deny all;', 'does not read'],
  ['higress.ingress.kubernetes.io/blacklist-source-range', '192.0.2.1', `use ${OWN}blocklist-source-range`],
  ['apisix.apache.org/auth-type', 'keyAuth', `use ${OWN}auth-type`],
  [`${OWN}whitelist-source-range`, '10.0.0.0/8', 'Did you mean "allowlist-source-range"?'],
  [`${OWN}auth-url`, 'http://auth.example.com', 'Did you mean "auth-uri"?'],
  [`${OWN}enable-csrf`, 'true', 'without csrf-key'],
  [`${OWN}http-to-https`, 'True', 'only for "true"'],
  [`${OWN}http-block-methods`, 'delete', 'Did you mean "DELETE"?'],
  [`${OWN}allowlist-source-range`, ' ', 'is empty'],
])('%s: %s loses protection', (key, value, hint) => {
  expect(read([ingress({ [key]: value })]).findings).toMatchObject([
    { code: 'apisix-protection-lost', severity: 'error', message: expect.stringContaining(hint) },
  ]);
});

test.each([
  [`${NGINX}proxy-read-timeout`, '5'],
  [`${NGINX}canary`, 'true'],
  [`${OWN}cors-allow-origin`, 'https://shop.example.com'],
  [`${OWN}enable-websockets`, 'true'],
  [`${OWN}constructor`, 'true'],
])('%s: %s is ignored, with a warning', (key, value) => {
  expect(read([ingress({ [key]: value })]).codes).toEqual(['apisix-annotation-ignored']);
});

test.each([
  { 'cert-manager.io/cluster-issuer': 'main' },
  { [`${NGINX}ssl-redirect`]: 'false' },
  { [`${NGINX}whitelist-source-range`]: '10.0.0.0/8', [`${OWN}allowlist-source-range`]: '10.0.0.0/8' },
  { [`${OWN}enable-cors`]: 'false', [`${OWN}cors-allow-origin`]: 'https://shop.example.com' },
])('%o gives no finding', (annotations) => {
  expect(read([ingress(annotations)]).codes).toEqual([]);
});

test('an annotation protects no ApisixRoute', () => {
  const { codes, send } = read([route('shop', {}, { annotations: { [`${OWN}auth-type`]: 'keyAuth' } })]);
  expect(codes).toEqual(['apisix-protection-lost']);
  expect(send('/shop').status).toBe(200);
});
