import { expect, test } from 'vitest';
import { Check } from '../../src';

const object = (kind: string, name: string, spec: object) => ({
  apiVersion: 'apisix.apache.org/v2',
  kind,
  metadata: { name },
  spec: { ingressClassName: 'apisix', ...spec },
});

function codesWithQuotas(...counts: number[]) {
  const consumers = counts.map((count, index) =>
    object('ApisixConsumer', `caller-${index}`, {
      authParameter: { keyAuth: { value: { key: `key-${index}` } } },
      plugins: [{ name: 'limit-count', enable: true, config: { count, time_window: 60, key: 'consumer_name' } }],
    }),
  );
  const backends = [{ serviceName: 'web', servicePort: 80 }];
  const http = [{ name: 'web', match: { paths: ['/*'] }, backends, plugins: [{ name: 'key-auth', enable: true }] }];
  const manifests = [...consumers, object('ApisixRoute', 'web', { http })];
  return Check.fromManifests(manifests, { external: ['Service/default/web'] }).findings.map(({ code }) => code);
}

test('a route that takes any key is reported where quotas show that consumers are on different plans', () => {
  expect(codesWithQuotas(10, 1000)).toContain('any-consumer-admitted');
  expect(codesWithQuotas(10, 10)).not.toContain('any-consumer-admitted');
});

test('a redirect that lengthens the path without end is a loop', () => {
  const plugins = [{ name: 'redirect', enable: true, config: { uri: '/v2$request_uri' } }];
  const http = [{ name: 'moved', match: { hosts: ['a.example.com'], paths: ['/*'] }, plugins }];
  const { findings } = Check.fromManifests([object('ApisixRoute', 'moved', { http })]);
  expect(findings).toMatchObject([{ code: 'redirect-loop', message: expect.stringContaining('/v2/v2/') }]);
});
