import * as fs from 'node:fs';
import * as path from 'node:path';
import { Duration } from 'cdk8s';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import {
  ApigBackendExtension,
  ApigHostExtension,
  ApigRouteExtension,
  ApigSubset,
  Authentication,
  BackendProtocol,
  Balancing,
  Check,
  IpRule,
  Match,
  PathMatch,
  Rate,
  TlsVersion,
} from '../../../src';
import { DOCUMENTED } from '../../../src/gateways/apig/resources/annotations';
import { HOST, service, Shop } from './shop';

/** Uses every typed prop that APIG has an annotation for. */
function everything(): Shop {
  const shop = new Shop({ gatewayVersion: '1.2.32' });
  const route = (id: string, props: Parameters<Shop['route']>[1]) =>
    shop.route(id, { path: PathMatch.prefix(`/${id}`), ...props });
  const second = Duration.seconds(1);
  const edits = { set: { a: '1' }, add: { b: '2' }, remove: ['c'] };
  const refusal = { status: 503, body: '{}', json: true };
  const redirecting = { redirectUrl: 'https://status.example.com' };

  shop.gateway.addHost(HOST, {
    certificate: shop.secret('shop'),
    clientCa: shop.secret('shop-cacert'),
    maxTlsVersion: TlsVersion.TLS_1_2,
    extensions: [
      new ApigHostExtension({
        aliases: ['store.example.com'],
        appRoot: '/home',
        ciphers: ['AES128-SHA'],
        ipRule: IpRule.deny('192.0.2.1'),
      }),
    ],
  });
  shop.gateway.addHost('office.example.com', {
    certificate: shop.secret('office-tls'),
    redirectHttp: false,
    extensions: [new ApigHostExtension({ ipRule: IpRule.allow('10.0.0.0/8') })],
  });

  shop.canary('web', {
    percent: 53,
    overrides: [
      Match.header('x-a', 'always'),
      Match.header('x-b', 'on'),
      Match.query('a', 'on'),
      Match.queryPattern('b', 'v.+'),
      Match.cookie('a', 'on'),
    ],
    extensions: [
      new ApigRouteExtension({ subset: ApigSubset.unlabelled(), canarySubset: ApigSubset.labelled({ version: 'v2' }) }),
    ],
  });
  route('office', { hosts: ['office.example.com'], extensions: [new ApigRouteExtension({ redirectHttp: true })] });
  route('split', { backends: ['a', 'b'].map((name) => ({ backend: service(name), weight: 1 })) });
  route('moved', { redirect: { url: 'https://new.example.com', status: 308 } });
  route('away', { redirect: { url: 'https://new.example.com' } });
  route('api', {
    hosts: ['api.example.com'],
    replacePrefix: '/',
    replaceHost: 'api.internal',
    cors: { origins: ['https://app.example.com'], exposeHeaders: ['x-total'] },
    requestHeaders: edits,
    responseHeaders: edits,
    timeout: Duration.seconds(5),
    retries: { count: 2, attemptTimeout: second },
    mirror: { backend: service('shadow'), percent: 10 },
    ipRule: IpRule.allow('10.0.0.0/8'),
    authentication: Authentication.basic(shop.secret('users', { ann: '{PLAIN}pw' }), { realm: 'Staff' }),
    extensions: [
      new ApigRouteExtension({ secretEntryPerUser: true, fallback: { backend: service('sorry'), statuses: [502] } }),
    ],
  });
  route('refusing', { rateLimit: { rate: Rate.perSecond(5), refusal }, concurrencyLimit: { requests: 5, refusal } });
  route('redirecting', {
    rateLimit: { rate: Rate.perSecond(5), refusal: redirecting },
    concurrencyLimit: { requests: 5, refusal: redirecting },
  });
  route('second', { rateLimit: { rate: Rate.perSecond(5), perReplica: true }, ipRule: IpRule.deny('192.0.2.2') });
  route('minute', { rateLimit: { rate: Rate.perMinute(5), perReplica: true } });
  route('sticky', { backend: service('sticky', { balancing: Balancing.stickyCookie('pod', { maxAge: second }) }) });
  route('hashed', { backend: service('hashed', { balancing: Balancing.byHeader('x-user') }) });
  route('pooled', {
    backend: service('pooled', {
      balancing: Balancing.leastConnections(),
      protocol: BackendProtocol.HTTPS,
      serverName: 'pooled.internal',
      clientCertificate: shop.secret('client'),
      extensions: [
        new ApigBackendExtension({
          warmup: second,
          maxConnections: 9,
          maxConnectionsPerPod: 3,
          maxRequestsPerConnection: 2,
        }),
      ],
    }),
  });
  return shop;
}

const table = Object.entries(DOCUMENTED);

test('the table has the 87 annotations that Alibaba documents, 49 of them shared with ingress-nginx', () => {
  expect([table.length, table.filter(([, { shared }]) => shared).length]).toEqual([87, 49]);
});

describe('typed props', () => {
  const manifests = everything().manifests();

  test('produce every annotation', () => {
    const written = new Set(manifests.flatMap(({ metadata }) => Object.keys(metadata.annotations ?? {})));
    expect(table.map(([name, { prefix }]) => `${prefix}/${name}`).filter((key) => !written.has(key))).toEqual([]);
  });

  test('produce nothing that a check warns of', () => {
    expect(Check.fromManifests(manifests).findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  });
});

test('every annotation that a request can show is replayed in a scenario', () => {
  const files = globSync('**/*.yaml', { cwd: path.join(__dirname, '../../scenarios/apig'), absolute: true });
  const scenarios = files.map((file) => fs.readFileSync(file, 'utf8')).join('\n');
  expect(table.filter(([name, { unobservable }]) => !unobservable && !scenarios.includes(`/${name}:`))).toEqual([]);
});
