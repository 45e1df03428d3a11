import { Duration } from 'cdk8s';
import { Service } from 'cdk8s-plus-28';
import { expect, test } from 'vitest';
import {
  ApigBackendExtension,
  ApigHostExtension,
  ApigRouteExtension,
  ApigSubset,
  ApiProduct,
  Backend,
  Balancing,
  IpRule,
  LimitKey,
  Match,
  PathMatch,
  Rate,
  RouteProps,
  StreamRoute,
  TlsVersion,
} from '../../../src';
import { HOST, service, Shop } from './shop';

const rate = Rate.perSecond(5);
const sticky = { balancing: Balancing.stickyCookie('pod') };
const shares = (...backends: Backend[]) => backends.map((backend) => ({ backend, weight: 1 }));
const subset = ApigSubset.named('gray');
const warmup = new ApigBackendExtension({ warmup: Duration.seconds(9) });
const refusal = (construct: string, prop: string) =>
  new RegExp(`shop/${construct}: ${prop}.* cannot be done on APIG: .+ To fix it, `);

test.each<[string, Partial<RouteProps>]>([
  ['rate', { rateLimit: { rate: Rate.perMinute(5) } }],
  ['rate', { rateLimit: { rate: Rate.perHour(5), perReplica: true } }],
  ['rateLimit.key', { rateLimit: { rate, key: LimitKey.clientIp() } }],
  ['refusal', { rateLimit: { rate, perReplica: true, refusal: { status: 503 } } }],
  ['refusal.body', { rateLimit: { rate, refusal: { body: '{\n  "a": 1\n}' } } }],
  ['concurrencyLimit.perReplica', { concurrencyLimit: { requests: 1, perReplica: true } }],
  ['timeout', { timeout: Duration.millis(1500) }],
  ['path', { path: PathMatch.prefix('/%7Eann') }],
  ['replacePath', { replacePath: '/$1' }],
  ['matches', { matches: [Match.method('GET')] }],
  ['backends', { backends: shares(service('a'), service('b'), service('c')) }],
  ['backend', { backend: Backend.fromHost('api.example.com', 443) }],
  ['healthCheck', { backend: service('web', { healthCheck: { path: '/' } }) }],
  ['the options of the backend default/b:80', { backends: shares(service('a'), service('b', sticky)) }],
  ['warmup', { backend: service('web', { ...sticky, extensions: [warmup] }) }],
  ['extensions', { extensions: [warmup] }],
  ['cors', { redirect: { url: 'https://example.org' }, cors: { origins: ['*'] } }],
  ['cors.credentials', { cors: { origins: ['https://*.example.com'], credentials: true } }],
  ['subset', { redirect: { url: 'https://example.org' }, extensions: [new ApigRouteExtension({ subset })] }],
  ['canarySubset', { extensions: [new ApigRouteExtension({ canarySubset: ApigSubset.unlabelled() })] }],
  ['redirectHttp', { extensions: [new ApigRouteExtension({ redirectHttp: true })] }],
])('%s (%#)', (prop, props) => {
  const shop = new Shop();
  shop.route('web', props);
  expect(() => shop.manifests()).toThrow(refusal('web', prop));
});

test.each<[string, string, (shop: Shop) => unknown]>([
  ['web', 'matches', (shop) => shop.route('web', { matches: [Match.cookie('a', '1'), Match.cookie('b', '1')] })],
  ['web', 'matches', (shop) => shop.route('web', { matches: [Match.header('x-$', '1')] })],
  [
    'web',
    'matches',
    (shop) => {
      shop.route('web', { matches: [Match.method('GET', 'POST'), Match.header('a', '1')] });
      shop.route('read', { matches: [Match.method('GET')] });
    },
  ],
  ['web', 'rateLimit', (shop) => shop.canary('web', { rateLimit: { rate }, overrides: [Match.query('a', '1')] })],
  [
    'web',
    'ipRule',
    (shop) => {
      shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ ipRule: IpRule.allow('10.0.0.0/8') })] });
      shop.route('web', { ipRule: IpRule.deny('10.0.0.1') });
    },
  ],
  [
    'web',
    'hosts',
    (shop) => {
      shop.gateway.addHost(HOST, { certificate: shop.secret('shop') });
      shop.route('web', { hosts: ['*.example.com'] });
    },
  ],
  [
    'web',
    'fallback',
    (shop) => {
      const backend = Backend.fromService(new Service(shop.chart, 'Sorry', { ports: [{ port: 9090 }, { port: 80 }] }), {
        port: 80,
      });
      shop.route('web', { extensions: [new ApigRouteExtension({ fallback: { backend } })] });
    },
  ],
  [
    'Gateway/Host-.*',
    'clientCa',
    (shop) => shop.gateway.addHost(HOST, { certificate: shop.secret('shop'), clientCa: shop.secret('ca') }),
  ],
  [
    'Gateway/Host-.*',
    'aliases',
    (shop) => shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ aliases: ['a.example.com'] })] }),
  ],
  [
    'Gateway/Host-.*',
    'appRoot',
    (shop) => {
      shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ appRoot: '/home' })] });
      shop.route('web', { path: PathMatch.exact('/') });
    },
  ],
  [
    'Gateway/Host-.*',
    'ciphers',
    (shop) => {
      const extensions = [new ApigHostExtension({ ciphers: ['AES128-SHA'] })];
      shop.gateway.addHost(HOST, { certificate: shop.secret('shop'), minTlsVersion: TlsVersion.TLS_1_3, extensions });
    },
  ],
  [
    'db',
    'StreamRoute',
    ({ chart, gateway }) => new StreamRoute(chart, 'db', { gateway, port: 5432, backend: service('db') }),
  ],
  [
    'orders',
    'ApiProduct',
    ({ chart, gateway }) =>
      new ApiProduct(chart, 'orders', { gateway, hosts: [HOST], backend: service('api') }).addTier('free', {
        operations: [{ path: PathMatch.prefix('/') }],
      }),
  ],
])('%s: %s (%#)', (construct, prop, build) => {
  const shop = new Shop({ undocumentedAnnotations: true });
  build(shop);
  expect(() => shop.manifests()).toThrow(refusal(construct, prop));
});

test('a feature needs the gateway version that brought it', () => {
  const [old, recent] = ['1.2.9', '1.2.25'].map((gatewayVersion) => new Shop({ gatewayVersion }));
  [old, recent].forEach((shop) => shop.route('web', { rateLimit: { rate } }));
  expect(() => old.manifests()).toThrow(/rateLimit cannot be done on APIG: it needs gateway 1.2.25/);
  expect(recent.manifests()).toHaveLength(3);
});

test('a wildcard route that a host never falls through to may differ from it', () => {
  const shop = new Shop();
  shop.gateway.addHost(HOST, { certificate: shop.secret('shop') });
  shop.route('web');
  shop.route('any', { hosts: ['*.example.com'], path: PathMatch.prefix('/api') });
  shop.simulator().verify({ url: `https://${HOST}/api` }, { backend: 'default/web' });
});

test("a host's IP rule cannot be left by falling through to an alias, or from one", () => {
  const ipRule = IpRule.allow('10.0.0.0/8');
  const path = PathMatch.prefix('/staff');

  const toAlias = new Shop();
  toAlias.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ aliases: ['*.example.org'] })] });
  toAlias.gateway.addHost('office.example.org', { extensions: [new ApigHostExtension({ ipRule })] });
  toAlias.route('web');
  toAlias.route('staff', { hosts: ['office.example.org'], path });

  const fromAlias = new Shop();
  fromAlias.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ ipRule, aliases: ['office.example.org'] })] });
  fromAlias.route('web', { hosts: ['*.example.org'] });
  fromAlias.route('staff', { path });

  for (const shop of [toAlias, fromAlias]) {
    expect(() => shop.manifests()).toThrow(/shop\/web: hosts cannot be done.*office.example.org fall through/);
  }
});

test("a host's setting that needs a later version names the host", () => {
  const shop = new Shop({ gatewayVersion: '1.2.29' });
  shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ aliases: ['store.example.com'] })] });
  shop.route('web');
  expect(() => shop.manifests()).toThrow(refusal(`Gateway/Host-${HOST}`, 'aliases'));
});
