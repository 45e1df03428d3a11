import { createHmac } from 'node:crypto';
import * as fs from 'node:fs';
import { Chart, Duration, Testing } from 'cdk8s';
import { BasicAuthSecret, Secret } from 'cdk8s-plus-28';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import * as lib from '../../../../src';
import { ApisixGateway, ApisixPlugin, Backend, Match, PathMatch, Rate, Route, Simulator } from '../../../../src';

const hosts = ['shop.example.com'];
const url = 'http://shop.example.com';
const api = Backend.fromServiceName('api', 80);
const other = Backend.fromServiceName('other', 80);

function setUp(props: Partial<lib.ApisixGatewayProps> = {}) {
  const chart = Testing.chart();
  const adminKey = { secret: Secret.fromSecretName(chart, 'Admin', 'admin'), key: 'key' };
  const gateway = new ApisixGateway(chart, 'Gateway', {
    name: 'shop',
    replicas: 1,
    adminService: 'admin',
    adminKey,
    ...props,
  });
  const route = (more: Partial<lib.RouteProps> = {}, id = 'Api') =>
    new Route(chart, id, { gateway, hosts, backend: api, ...more });
  const secret = (id: string, stringData: Record<string, string>) => new Secret(chart, id, { stringData });
  return { chart, gateway, route, secret };
}

/** Also shows that the reader has no warning about what was emitted. */
function simulate(chart: Chart, options?: lib.SimulatorOptions) {
  const { findings } = lib.Check.fromManifests(Testing.synth(chart));
  expect(findings.filter(({ severity }) => severity !== lib.Severity.INFO)).toEqual([]);
  return Simulator.fromChart(chart, options);
}

function simulateRoute(props: Partial<lib.RouteProps>, options?: lib.SimulatorOptions) {
  const { chart, route } = setUp();
  route(props);
  return simulate(chart, options);
}

const specOf = (chart: Chart, kind: string) => Testing.synth(chart).find((object) => object.kind === kind).spec;

describe('the gateway', () => {
  test('reaches admin endpoints over verified TLS, with the key by reference', () => {
    const { chart } = setUp({ adminService: undefined, adminEndpoints: ['https://admin.example.com:9180'] });
    expect(specOf(chart, 'GatewayProxy').provider.controlPlane).toEqual({
      endpoints: ['https://admin.example.com:9180'],
      tlsVerify: true,
      auth: { type: 'AdminKey', adminKey: { valueFrom: { secretKeyRef: { name: 'admin', key: 'key' } } } },
    });
    expect(() => setUp({ adminService: undefined, adminEndpoints: ['http://admin'] })).toThrow('be https://');
  });

  test('serves Gateway API routes when asked to', () => {
    const { chart } = setUp({ gatewayApi: true });
    lib.SynthChecks.enable(chart, { external: ['Service/default/api'] });
    const rules = [{ backendRefs: [{ name: 'api', port: 80 }] }];
    new lib.gatewayapi.HttpRoute(chart, 'Raw', { spec: { parentRefs: [{ name: 'shop' }], rules } });
    Simulator.fromChart(chart, { backends: { 'default/api': {} } }).verify({ url }, { backend: 'default/api' });
  });

  test('emits no wiring for an installation that has it', () => {
    const chart = Testing.chart();
    new Route(chart, 'Api', {
      gateway: ApisixGateway.fromIngressClassName(chart, 'Gateway', 'edge'),
      hosts,
      backend: api,
    });
    expect(Testing.synth(chart).map(({ kind }) => kind)).toEqual(['ApisixRoute']);
    simulate(chart).verify({ url }, { backend: 'default/api' });
  });

  test('runs its plugins on every request', () => {
    const { chart, route } = setUp({ plugins: [ApisixPlugin.requestId()] });
    route();
    simulate(chart).verify(
      { url: 'http://unknown.example.com' },
      { status: 404, headerMatches: { 'x-request-id': { matches: '.' } } },
    );
  });

  test('believes x-forwarded-for from trusted proxies only', () => {
    const { chart, route } = setUp({ trustedProxies: ['10.0.0.0/8'] });
    route({ ipRule: lib.IpRule.allow('192.0.2.7') });
    const sim = simulate(chart);
    const statusOf = (clientIp: string, chain: string) =>
      sim.send({ url, clientIp, headers: { 'x-forwarded-for': chain } }).status;
    expect(statusOf('10.0.0.1', '192.0.2.7, 10.0.0.2')).toBe(200);
    expect(statusOf('10.0.0.1', '192.0.2.7, 203.0.113.1')).toBe(403);
    expect(statusOf('203.0.113.1', '192.0.2.7')).toBe(403);
  });

  test('redirects plain HTTP to port 443, with the target as it was sent', () => {
    const { chart, gateway, route } = setUp();
    gateway.addHost('*.example.com', { certificate: Secret.fromSecretName(chart, 'Tls', 'tls') });
    route();
    const sim = simulate(chart);
    sim.verify(
      { url: `${url}/a%20b?q=1` },
      { status: 308, headers: { location: 'https://shop.example.com/a%20b?q=1' } },
    );
    sim.verify({ url: 'https://shop.example.com' }, { backend: 'default/api' });
    sim.verify({ url: 'https://shop.example.com', tls: { version: 'TLSv1.1' } }, { status: 0 });
  });
});

describe('a host with a clientCa', () => {
  const recorded: any = load(fs.readFileSync('test/scenarios/apisix/tls/mtls-client-certificates.yaml', 'utf8'));
  const [trusted, , foreign] = recorded.steps.map(({ request }) => request.tls);
  const authority = recorded.manifests.find(({ metadata }) => metadata.name === 'client-ca').data['ca.crt'];

  function withHost(options: Partial<lib.HostOptions>) {
    const { chart, gateway, route, secret } = setUp();
    const clientCa = secret('Clients', { 'ca.crt': atob(authority) });
    gateway.addHost(hosts[0], { certificate: Secret.fromSecretName(chart, 'Tls', 'tls'), clientCa, ...options });
    route();
    return chart;
  }

  test("serves only that authority's clients, and nobody over plain HTTP", () => {
    const sim = simulate(withHost({}));
    const statuses = [trusted, foreign, undefined].map((tls) => sim.send({ url: `https://${hosts[0]}`, tls }).status);
    expect(statuses).toEqual([200, 0, 0]);
    sim.verify({ url }, { status: 308, noBackend: true });
  });

  test('may not leave plain HTTP open', () => {
    expect(() => Testing.synth(withHost({ redirectHttp: false }))).toThrow(/redirectHttp|mutual-tls-bypassed/);
  });
});

describe('limits', () => {
  const rateLimit = { rate: Rate.perMinute(2) };

  test.each([
    ['are shared through Redis', {}, 2],
    ['are counted by each replica on request', { perReplica: true }, 6],
  ])('%s', (_, options, admitted) => {
    const { chart, route } = setUp({ replicas: 3, redis: { host: 'redis.example.com' } });
    route({ rateLimit: { ...rateLimit, ...options } });
    simulate(chart, { replicas: 3 }).verifyMany({ url }, 9, { statusCounts: { 200: admitted, 429: 9 - admitted } });
  });

  test('are refused while each replica would count by itself', () => {
    const { chart, route } = setUp({ replicas: undefined });
    route({ rateLimit });
    expect(() => Testing.synth(chart)).toThrow(/test\/Api: rateLimit cannot be done on APISIX: each replica.*`redis`/);
  });

  test('on requests in flight free their slots', () => {
    const sim = simulateRoute({ concurrencyLimit: { requests: 2 } });
    sim.verifyMany({ url }, 3, { statuses: [200, 200, 429] }, { concurrent: true });
    sim.verifyMany({ url }, 3, { status: 200 });
  });
});

describe('consumers', () => {
  test('get in by their own kind of credential, and only where they are listed', () => {
    const { chart, gateway, route, secret } = setUp();
    const consumer = (id: string, credential: lib.Credential) => new lib.Consumer(chart, id, { gateway, credential });
    const keyed = (id: string) =>
      consumer(id, lib.Credential.key({ secret: secret(`${id}Key`, { key: id }), key: 'key' }));
    const listed = [
      keyed('listed'),
      consumer('ann', lib.Credential.basic(new BasicAuthSecret(chart, 'Ann', { username: 'ann', password: 'pw' }))),
      consumer('app', lib.Credential.jwt(secret('Jwt', { key: 'app', secret: 'signing' }))),
      consumer('job', lib.Credential.hmac(secret('Hmac', { key_id: 'job', secret_key: 'signing' }))),
    ];
    keyed('stranger');
    const rateLimit = { rate: Rate.perDay(1), key: lib.LimitKey.consumer() };
    route({ authentication: lib.Authentication.consumers(...listed), rateLimit });

    const sign = (text: string) => createHmac('sha256', 'signing').update(text).digest();
    const claims = [{ alg: 'HS256' }, { key: 'app' }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const date = 'Tue, 01 Jan 2030 00:00:00 GMT';
    const signature = sign(`job\ndate: ${date}\n`).toString('base64');
    const sim = simulate(chart);
    for (const headers of [
      { 'x-api-key': 'listed' },
      { authorization: `Basic ${btoa('ann:pw')}` },
      { authorization: `Bearer ${claims}.${sign(claims).toString('base64url')}` },
      { date, authorization: `Signature keyId="job",algorithm="hmac-sha256",headers="date",signature="${signature}"` },
    ]) {
      sim.verifyMany({ url, headers }, 2, { statuses: [200, 429] });
    }
    sim.verify({ url, headers: { 'x-api-key': 'stranger' } }, { status: 403 });
    sim.verify({ url }, { status: 401 });
  });

  describe('with a limit of their own', () => {
    const limit = (count: number) => ApisixPlugin.limitCount({ count, timeWindow: 60, key: 'host', rejectedCode: 429 });
    function withRoute(props: Partial<lib.RouteProps>) {
      const { chart, gateway, route, secret } = setUp();
      const credential = lib.Credential.key({ secret: secret('Key', { key: 'k' }), key: 'key' });
      const ann = new lib.Consumer(chart, 'Ann', { gateway, credential, extensions: [limit(2)] });
      route({ authentication: lib.Authentication.consumers(ann), ...props });
      return chart;
    }

    test("may not lift a route's rateLimit", () => {
      expect(() => Testing.synth(withRoute({ rateLimit: { rate: Rate.perMinute(1) } }))).toThrow(
        'the limit-count plugin of test/Ann would replace',
      );
    });

    test("replace a route's plugin that is an extension too", () => {
      const sim = simulate(withRoute({ extensions: [limit(1)] }));
      sim.verifyMany({ url, headers: { 'x-api-key': 'k' } }, 3, { statuses: [200, 200, 429] });
    });
  });

  test.each(['ldap', 'wolf'] as const)('with %s are emitted, and not modelled', (kind) => {
    const { chart, gateway, route, secret } = setUp();
    const entries = secret('User', { user_dn: 'cn=ann,dc=example', appid: 'shop' });
    const credential = lib.Credential[kind](entries, { address: 'ldap.example.com:636', baseDn: 'dc=example' });
    route({ authentication: lib.Authentication.consumers(new lib.Consumer(chart, 'Ann', { gateway, credential })) });
    expect(simulate(chart).send({ url }).notModelled.join()).toContain(kind);
  });

  test('of a tier that has none leave its operations shut', () => {
    const { chart, gateway, secret } = setUp();
    const product = new lib.ApiProduct(chart, 'Orders', { gateway, hosts, backend: api });
    product.addTier('paid', { operations: [{ path: PathMatch.prefix('/orders') }] });
    const free = product.addTier('free', { operations: [{ path: PathMatch.prefix('/search') }] });
    free.addConsumer('acme', { key: { secret: secret('Acme', { key: 'k' }), key: 'key' } });
    simulate(chart).verify({ url: `${url}/orders`, headers: { 'x-api-key': 'k' } }, { status: 401, noBackend: true });
  });
});

describe('a route', () => {
  test('answers preflights that its matches would miss, for subdomains too', () => {
    const cors = { origins: ['https://*.example.com'], methods: ['PUT'], credentials: true };
    const sim = simulateRoute({ cors, matches: [Match.method('PUT'), Match.header('x-tenant', 'acme')] });
    const preflight = (origin: string) => ({
      url,
      method: 'OPTIONS',
      headers: { origin, 'access-control-request-method': 'PUT' },
    });
    const allowed = { 'access-control-allow-origin': 'https://app.example.com', vary: 'Origin' };
    sim.verify(preflight('https://app.example.com'), { status: 200, noBackend: true, headers: allowed });
    sim.verify(preflight('https://app.example.com.evil.test'), { absentHeaders: ['access-control-allow-origin'] });
  });

  test('edits headers and the host, and leaves the path as it was sent', () => {
    const edits = { set: { 'x-a': '1' }, add: { 'x-b': '2' }, remove: ['x-c'] };
    const headers = { 'x-a': '0', 'x-b': '0', 'x-c': '0' };
    const sim = simulateRoute(
      { requestHeaders: edits, responseHeaders: edits, replaceHost: 'inner.example.com' },
      { backends: { 'default/api': { responses: [{ headers }] } } },
    );
    const edited = { headers: { 'x-a': '1', 'x-b': '0,2' }, absentHeaders: ['x-c'] };
    sim.verify(
      { url: `${url}/a%2Fb?q=1`, headers },
      { ...edited, upstream: { ...edited, host: 'inner.example.com', path: '/a%2Fb?q=1' } },
    );
  });

  test.each([
    ['https://new.example.com', 'https://new.example.com/old?q=1'],
    ['https://new.example.com:8443/home', 'https://new.example.com:8443/home?q=1'],
  ])('redirects to %s', (target, location) => {
    simulateRoute({ backend: undefined, redirect: { url: target } }).verify(
      { url: `${url}/old?q=1` },
      { status: 302, headers: { location } },
    );
  });

  test('times out, retries as often as it is told, and mirrors', () => {
    const sim = simulateRoute(
      { timeout: Duration.seconds(2), retries: { count: 2 }, mirror: { backend: other }, replaceHost: 'a.example.com' },
      { backends: { 'default/api': { responses: [{ delayMs: 2500 }] } } },
    );
    sim.verify({ url }, { status: 504, attempts: 3, mirrors: ['default/other'] });
  });

  test('splits between a Service and an external host, which gets its own name', () => {
    const backends = [
      { backend: api, weight: 3 },
      { backend: Backend.fromHost('legacy.example.com', 443), weight: 1 },
    ];
    const { results, byBackend } = simulateRoute({ backend: undefined, backends }).sendMany({ url }, 8);
    expect(byBackend).toEqual({ 'default/api': 6, 'legacy.example.com': 2 });
    expect(results.find(({ port }) => port === 443)?.upstream?.host).toBe('legacy.example.com');
  });

  test("gets a backend's options from whichever route states them, port by port", () => {
    const { chart, route } = setUp();
    route({ path: PathMatch.prefix('/sticky') });
    route(
      {
        path: PathMatch.prefix('/b'),
        backend: Backend.fromServiceName('api', 80, { balancing: lib.Balancing.byHeader('x-user') }),
      },
      'B',
    );
    route({ backend: Backend.fromServiceName('api', 81) }, 'C');
    const sim = simulate(chart, { backends: { 'default/api': { pods: [{ name: 'a' }, { name: 'b' }] } } });
    sim.verifyMany({ url: `${url}/sticky`, headers: { 'x-user': 'ann' } }, 6, { distinctPods: 1 });
    sim.verifyMany({ url, headers: { 'x-user': 'ann' } }, 6, { distinctPods: 2 });
  });

  test('stops calling a pod that fails its health check', () => {
    const backend = Backend.fromServiceName('api', 80, { healthCheck: { path: '/healthz' } });
    const pods = [{ name: 'good' }, { name: 'bad', refuse: true }];
    const sim = simulateRoute({ backend, retries: { count: 0 } }, { backends: { 'default/api': { pods } } });
    sim.verifyMany({ url }, 2, { statusCounts: { 200: 1, 502: 1 } });
    sim.advance(Duration.minutes(1));
    sim.verifyMany({ url }, 4, { status: 200, pod: 'good' });
  });

  test('for layer 4 takes its port, from the addresses allowed', () => {
    const { chart, gateway } = setUp();
    new lib.StreamRoute(chart, 'Db', { gateway, port: 5432, backend: api, ipRule: lib.IpRule.allow('10.0.0.0/8') });
    new lib.StreamRoute(chart, 'Dns', { gateway, port: 53, protocol: lib.StreamProtocol.UDP, backend: other });
    const sim = simulate(chart);
    sim.verify({ url: 'tcp://gateway:5432', clientIp: '10.0.0.1' }, { backend: 'default/api' });
    sim.verify({ url: 'tcp://gateway:5432', clientIp: '192.0.2.1' }, { status: 0 });
    sim.verify({ url: 'udp://gateway:53' }, { backend: 'default/other' });
  });
});

const withOptions = (options: lib.NamedBackendOptions) => ({ backend: Backend.fromServiceName('api', 80, options) });
const twoPorts = [
  { backend: api, weight: 1 },
  { backend: Backend.fromServiceName('api', 81), weight: 1 },
];

test.each<[string, Partial<lib.RouteProps>]>([
  ['path', { path: PathMatch.prefix('/a%41') }],
  ['replacePath', { replacePath: '/$uri' }],
  ['requestHeaders', { requestHeaders: { set: { a: '$host' } } }],
  ['responseHeaders', { responseHeaders: { add: { link: 'https://a.example.com' } } }],
  ['requestHeaders', { requestHeaders: { add: { 'user-agent': 'gateway' } } }],
  ['timeout', { timeout: Duration.millis(500) }],
  ['retries.statuses', { retries: { count: 1, statuses: [503] } }],
  ['mirror', { mirror: { backend: other }, replacePrefix: '/v2' }],
  ['ipRule', { backend: undefined, redirect: { url: 'https://a.example.com' }, ipRule: lib.IpRule.deny('10.0.0.1') }],
  ['rateLimit.refusal', { rateLimit: { rate: Rate.perSecond(1), refusal: { body: 'slow down' } } }],
  ['balancing', withOptions({ balancing: lib.Balancing.stickyCookie('pod') })],
  ['backend', { ...withOptions({ namespace: 'far' }), metadata: { namespace: 'near' } }],
  ['backends', { backend: undefined, backends: twoPorts }],
  ['extensions', { cors: { origins: ['*'] }, extensions: [ApisixPlugin.cors()] }],
])('what APISIX cannot do with %s is a synth error', (prop, props) => {
  const { chart, route } = setUp();
  route(props);
  expect(() => Testing.synth(chart)).toThrow(`test/Api: ${prop} cannot be done on APISIX`);
});

test('a plugin that APISIX would refuse is a synth error that names the construct', () => {
  const { chart, route } = setUp();
  route({ extensions: [ApisixPlugin.custom('limit-count', { count: 0, time_window: 1 })] });
  expect(() => Testing.synth(chart)).toThrow(/construct test\/Api\/Resource.*count/);
});
