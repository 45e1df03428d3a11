/** Writes docs/features.md from what each emitter really takes. */
import { Chart, Duration, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { expect, test } from 'vitest';
import * as lib from '../../src';
import { Backend, Balancing, Match, PathMatch, Rate } from '../../src';
import { chartWith, Vendor, VENDORS } from '../support/gateways';

type Use = (chart: Chart, gateway: lib.Gateway) => unknown;

const hosts = ['shop.example.com'];
const path = PathMatch.prefix('/api');
const [api, other] = ['api', 'other'].map((name) => Backend.fromServiceName(name, 80));
const rate = Rate.perSecond(5);
const secret = (chart: Chart, name: string) => Secret.fromSecretName(chart, name, name);

const route =
  (props: Partial<lib.RouteProps>): Use =>
    (chart, gateway) =>
      new lib.Route(chart, 'Route', { gateway, hosts, path, backend: api, ...props });
const backend = (options: lib.BackendOptions) => route({ backend: Backend.fromServiceName('api', 80, options) });
const canary =
  (override: Match): Use =>
    (chart, gateway) =>
      new lib.CanaryRoute(chart, 'Route', {
        gateway,
        hosts,
        stable: api,
        canary: other,
        percent: 10,
        overrides: [override],
      });
const host =
  (options: (chart: Chart) => lib.HostOptions): Use =>
    (chart, gateway) => {
      gateway.addHost(hosts[0], { certificate: secret(chart, 'tls'), ...options(chart) });
      route({})(chart, gateway);
    };
const tier = (options: Partial<lib.TierOptions>) => (chart: Chart, gateway: lib.Gateway) =>
  new lib.ApiProduct(chart, 'Product', { gateway, hosts, backend: api }).addTier('free', {
    operations: [{ path }],
    ...options,
  });

const FEATURES: Record<string, Record<string, Use>> = {
  Matching: {
    'prefixes and exact paths': route({ path: PathMatch.exact('/api') }),
    'wildcard hosts': route({ hosts: ['*.example.com'] }),
    'every host': route({ hosts: ['*'] }),
    'by header': route({ matches: [Match.header('x-beta', 'on')] }),
    'by header pattern': route({ matches: [Match.headerPattern('x-beta', 'on|yes')] }),
    'by query parameter': route({ matches: [Match.query('beta', 'on')] }),
    'by cookie': route({ matches: [Match.cookie('beta', 'on')] }),
    'by method': route({ matches: [Match.method('GET')] }),
    'TCP and UDP': (chart, gateway) => new lib.StreamRoute(chart, 'Db', { gateway, port: 5432, backend: api }),
  },
  Releases: {
    'canary, with a header override': canary(Match.header('x-canary', 'always')),
    'canary, with a query override': canary(Match.query('canary', 'on')),
    'canary, with a cookie override': canary(Match.cookie('canary', 'on')),
    'weighted backends': route({
      backend: undefined,
      backends: [
        { backend: api, weight: 3 },
        { backend: other, weight: 1 },
      ],
    }),
    mirroring: route({ mirror: { backend: other, percent: 10 } }),
  },
  Edits: {
    '`replacePrefix`': route({ replacePrefix: '/' }),
    '`replacePath`': route({ replacePath: '/status' }),
    '`replaceHost`': route({ replaceHost: 'inner.example.com' }),
    'request and response headers': route({ requestHeaders: { set: { a: '1' } }, responseHeaders: { remove: ['b'] } }),
    redirects: route({ backend: undefined, redirect: { url: 'https://new.example.com' } }),
    CORS: route({ cors: { origins: ['https://app.example.com'] } }),
  },
  Protection: {
    'IP rules': route({ ipRule: lib.IpRule.allow('10.0.0.0/8') }),
    'basic authentication': (chart, gateway) =>
      route({ authentication: lib.Authentication.basic(secret(chart, 'users')) })(chart, gateway),
    'consumers with key, basic, JWT or HMAC credentials': (chart, gateway) => {
      const consumer = new lib.Consumer(chart, 'Partner', {
        gateway,
        credential: lib.Credential.jwt(secret(chart, 'jwt')),
      });
      route({ authentication: lib.Authentication.consumers(consumer) })(chart, gateway);
    },
    'a certificate, with the HTTPS redirect': host(() => ({})),
    'client certificates': host((chart) => ({ clientCa: secret(chart, 'tls-cacert') })),
    'TLS 1.3 only': host(() => ({ minTlsVersion: lib.TlsVersion.TLS_1_3 })),
  },
  Limits: {
    'a rate a second': route({ rateLimit: { rate } }),
    'a rate a minute': route({ rateLimit: { rate: Rate.perMinute(5) } }),
    'a rate a day': route({ rateLimit: { rate: Rate.perDay(5) } }),
    'for each replica': route({ rateLimit: { rate, perReplica: true } }),
    'by client address': route({ rateLimit: { rate, key: lib.LimitKey.clientIp() } }),
    'by header': route({ rateLimit: { rate, key: lib.LimitKey.header('x-tenant') } }),
    'with another status': route({ rateLimit: { rate, refusal: { status: 503 } } }),
    'with a body': route({ rateLimit: { rate, refusal: { body: 'slow down' } } }),
    'requests in flight': route({ concurrencyLimit: { requests: 5 } }),
  },
  'API products': {
    'tiers and operations': tier({}),
    'one quota over a whole tier': tier({ quota: Rate.perDay(100) }),
    'a quota with `quotaPerOperation`': tier({ quota: Rate.perDay(100), quotaPerOperation: true }),
    'manual approval': tier({ approval: lib.Approval.MANUAL }),
    '`addConsumer`': (chart, gateway) =>
      tier({})(chart, gateway).addConsumer('acme', { key: { secret: secret(chart, 'acme'), key: 'key' } }),
  },
  Backends: {
    timeouts: route({ timeout: Duration.seconds(5) }),
    retries: route({ retries: { count: 2 } }),
    'retries on a status': route({ retries: { count: 2, statuses: [503] } }),
    'external hosts': route({ backend: Backend.fromHost('legacy.example.com', 443) }),
    HTTPS: backend({ protocol: lib.BackendProtocol.HTTPS }),
    gRPC: backend({ protocol: lib.BackendProtocol.GRPC }),
    'least connections': backend({ balancing: Balancing.leastConnections() }),
    'affinity by client address': backend({ balancing: Balancing.byClientIp() }),
    'affinity by header': backend({ balancing: Balancing.byHeader('x-user') }),
    'affinity by cookie': backend({ balancing: Balancing.stickyCookie('pod') }),
    'health checks': backend({ healthCheck: { path: '/healthz' } }),
  },
};

function cellFor(vendor: Vendor, use: Use): string {
  const { chart, gateway } = chartWith(vendor);
  try {
    use(chart, gateway);
    Testing.synth(chart);
    return 'yes';
  } catch (error) {
    const [, why] = /cannot be done on \w+: (.+?)\. To fix it/.exec((error as Error).message) ?? [];
    if (!why) throw error;
    return `no: ${why}`;
  }
}

const row = (...cells: string[]) => `| ${cells.join(' | ')} |`;

const INTRODUCTION = `# Features by gateway

Generated by synthesizing each feature for each gateway. A "no" is a synth error, with this reason and a way out.

The gateways are set up as follows. APIG has \`undocumentedAnnotations: true\`, which \`matches\` needs. APISIX has
\`replicas: 1\`. Apigee is on GKE's global class, with an \`sslPolicy\`; the regional classes also take
patterns and cookies. What only one gateway has is on its own page:
[APIG](apig.md), [APISIX](apisix-authoring.md), [Apigee](apigee-authoring.md).`;

test('the table of features is what the emitters take', async () => {
  const sections = Object.entries(FEATURES).map(([title, features]) => {
    const rows = Object.entries(features).map(([name, use]) =>
      row(name, ...VENDORS.map((vendor) => cellFor(vendor, use))),
    );
    return [`## ${title}`, '', row('', ...VENDORS), row('---', ...VENDORS.map(() => '---')), ...rows].join('\n');
  });
  await expect(`${[INTRODUCTION, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/features.md');
});
