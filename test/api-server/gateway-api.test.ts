import { Duration } from 'cdk8s';
import { expect, test } from 'vitest';
import { Balancing, CanaryRoute, Match } from '../../src';
import { backend, HOST, REGIONAL, shop } from '../gateways/apigee/emit/shop';
import { REFUSED_OBJECTS } from '../gateways/gateway-api/refused-objects';
import { dryRun } from './dry-run';
import { apiServerForSuite } from './fixture';

const server = apiServerForSuite();

test.each(REFUSED_OBJECTS)('the API server refuses what we do: %s', async (_, object) => {
  expect((await dryRun(server(), [object])).accepted).toBe(0);
});

test("it takes all of a large application's GKE objects", async () => {
  const { chart, gateway, on, secret, objects } = shop(
    { ...REGIONAL, sslPolicy: 'modern', addressName: 'shop' },
    'edge',
  );
  gateway.addHost('*.example.com', { certificate: secret('tls') });
  new CanaryRoute(chart, 'Web', {
    ...on,
    hosts: [HOST, '*', ...Array.from({ length: 20 }, (_, index) => `h${index}.example.com`)],
    stable: backend('v1', { healthCheck: { path: '/healthz' }, balancing: Balancing.byClientIp() }),
    canary: backend('v2', { namespace: 'next' }),
    percent: 5,
    overrides: Array.from({ length: 20 }, (_, index) => Match.cookie('ring', String(index))),
    replacePrefix: '/v1',
    timeout: Duration.seconds(5),
    cors: { origins: ['*'] },
    mirror: { backend: backend('audit'), percent: 10 },
    responseHeaders: { remove: ['Server'] },
    metadata: { namespace: 'web' },
  });
  const { accepted, refusals } = await dryRun(server(), objects());
  expect(refusals).toEqual([]);
  expect(accepted).toBe(objects().filter(({ apiVersion }) => !apiVersion.startsWith('apim.')).length);
});
