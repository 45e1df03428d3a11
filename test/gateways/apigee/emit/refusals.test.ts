import { Duration } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import {
  ApigeeGateway,
  ApigeePolicyKind,
  ApiProduct,
  AssignMessagePolicy,
  Backend,
  BackendProtocol,
  Balancing,
  CanaryRoute,
  Check,
  FlowValue,
  IpRule,
  JavascriptPolicy,
  KvmPolicy,
  LimitKey,
  Match,
  OasValidationPolicy,
  PathMatch,
  Rate,
  RateLimitedService,
  ServiceCalloutPolicy,
  SpikeArrestPolicy,
  StreamRoute,
  TlsVersion,
} from '../../../../src';
import { backend, HOST, REGIONAL, shop } from './shop';

const rate = Rate.perSecond(1);
const script = new JavascriptPolicy({ source: 'print(1);' });
const redirect = (props: object) => ({ backend: undefined, redirect: { url: 'https://new.example.com', ...props } });
const refusal = (construct: string, prop: string) => `shop/${construct}: ${prop} cannot be done on Apigee`;

test.each<[string, object]>([
  ['retries', { retries: { count: 1 } }],
  ['ipRule', { ipRule: IpRule.allow('10.0.0.0/8') }],
  ['timeout', { timeout: Duration.millis(1500) }],
  ['replacePath', { replacePath: '/x' }],
  ['concurrencyLimit', { concurrencyLimit: { requests: 1 } }],
  ['matches', { matches: [Match.method('GET')] }],
  ['matches', { matches: [Match.cookie('a', 'b')] }],
  ['cors', { cors: { origins: ['*'] }, matches: [Match.header('a', 'b')] }],
  ['cors.maxAge', { cors: { origins: ['*'], maxAge: Duration.seconds(0) } }],
  ['requestHeaders', { requestHeaders: { set: { a: '{client_region}' } } }],
  ['responseHeaders', { responseHeaders: { remove: ['X-Google-Trace'] } }],
  ['redirect.status', redirect({ status: 308 })],
  ['redirect.url', redirect({ url: 'https://new.example.com:8443' })],
  ['rate', { rateLimit: { rate: Rate.perHour(1) } }],
  ['perReplica', { rateLimit: { rate, perReplica: true } }],
  ['key', { rateLimit: { rate, key: LimitKey.clientIp() } }],
  ['refusal', { rateLimit: { rate, refusal: { status: 503 } } }],
  ['rateLimit', { rateLimit: { rate }, matches: [Match.header('a', 'x" or "1" = "1')] }],
  ['backend', { backend: Backend.fromHost('api.example.com', 80) }],
  ['protocol', { backend: backend('web', { protocol: BackendProtocol.GRPC }) }],
  ['balancing', { backend: backend('web', { balancing: Balancing.leastConnections() }) }],
  ['backend.extensions', { backend: backend('web', { extensions: [script] }) }],
  ['extensions', { extensions: [AssignMessagePolicy.googleAccessToken({ scopes: ['a'] })] }],
])("a route's %s is refused", (prop, props) => {
  const { route, objects } = shop();
  route('web', props);
  expect(objects).toThrow(refusal('web', prop));
});

test('two timeouts for one Service are refused, with both routes named', () => {
  const { route, objects } = shop();
  route('web', { timeout: Duration.seconds(5) });
  route('slow', { path: PathMatch.prefix('/slow'), backend: backend('web') });
  expect(objects).toThrow(/shop\/slow: timeout cannot be done on Apigee: .* shop\/web has another/);
});

test.each([
  [
    'could outrank a more specific route',
    { overrides: [Match.header('x-canary', '1')] },
    [Match.header('x-role', 'staff')],
  ],
  [
    'repeats a subject of matches',
    { overrides: [Match.query('a', '1')], matches: [Match.queryPattern('a', '.*')] },
    [],
  ],
  ['is a second cookie', { overrides: [Match.cookie('a', '1')], matches: [Match.cookie('b', '1')] }, []],
])('an override that %s is refused', (_, props, matches) => {
  const { chart, on, route, objects } = shop(REGIONAL);
  new CanaryRoute(chart, 'Web', { ...on, stable: backend('v1'), canary: backend('v2'), percent: 1, ...props });
  route('other', { matches });
  expect(objects).toThrow(refusal('Web', 'overrides'));
});

test.each([
  ['timeout', { backend: backend('web'), timeout: Duration.seconds(5) }],
  ['healthCheck', { backend: backend('web', { healthCheck: { path: '/other' } }) }],
])('two gateways cannot give one Service a %s each', (prop, props) => {
  const { chart, route, objects } = shop();
  route('web', { backend: backend('web', { healthCheck: { path: '/healthz' } }) });
  route('inner', { gateway: new ApigeeGateway(chart, 'Inner', { name: 'inner' }), ...props });
  expect(objects).toThrow(refusal('inner', prop));
});

test('two gateways that agree on a health check get no finding', () => {
  const { chart, route } = shop();
  const checked = { backend: backend('web', { healthCheck: { path: '/healthz' } }) };
  route('web', checked);
  route('inner', { gateway: new ApigeeGateway(chart, 'Inner', { name: 'inner' }), ...checked });
  expect(Check.fromChart(chart).findings).toEqual([]);
});

test('a StreamRoute is refused', () => {
  const { chart, gateway, objects } = shop();
  new StreamRoute(chart, 'Db', { gateway, port: 5432, backend: backend('db') });
  expect(objects).toThrow(refusal('Db', 'StreamRoute'));
});

test('a limit on a Gateway that is made elsewhere is refused', () => {
  const { chart, on, route, objects } = shop();
  const gateway = ApigeeGateway.fromGatewayName(chart, 'Edge', 'edge');
  route('web', { gateway, rateLimit: { rate } });
  new RateLimitedService(chart, 'Api', {
    ...on,
    gateway,
    path: PathMatch.prefix('/api'),
    backend: backend('api'),
    rate,
  });
  expect(objects).toThrow(refusal('web', 'rateLimit'));
  expect(objects).toThrow(refusal('Api', 'rate'));
});

describe('a host', () => {
  test.each([
    ['certificate', undefined, {}],
    ['minTlsVersion', 'modern', { minTlsVersion: TlsVersion.TLS_1_3 }],
    ['maxTlsVersion', 'modern', { maxTlsVersion: TlsVersion.TLS_1_2 }],
    ['extensions', 'modern', { extensions: [script] }],
  ])('is refused its %s', (prop, sslPolicy, options) => {
    const { gateway, secret, objects } = shop({ sslPolicy });
    gateway.addHost(HOST, { certificate: secret('tls'), ...options });
    expect(objects).toThrow(`${prop} cannot be done on Apigee`);
  });

  test('cannot stay plain under a wildcard that redirects', () => {
    const { gateway, secret, objects } = shop({ sslPolicy: 'modern' });
    gateway.addHost('*.example.com', { certificate: secret('tls') });
    gateway.addHost(HOST, {});
    expect(objects).toThrow(`addHost cannot be done on Apigee: ${HOST} cannot serve plain HTTP`);
  });
});

describe('a product', () => {
  function withTier(options: object = {}) {
    const made = shop();
    const product = (id: string, hosts = [HOST]) =>
      new ApiProduct(made.chart, id, { ...made.on, hosts, backend: backend('api') });
    const tier = product('Api').addTier('free', {
      operations: [{ path: PathMatch.prefix('/v1'), methods: ['GET'] }],
      ...options,
    });
    return { ...made, product, tier };
  }

  test.each([
    ['quota', { quota: Rate.perDay(1) }],
    ['quota', { quota: Rate.perSecond(1), quotaPerOperation: true }],
    ['operations', { operations: [{ path: PathMatch.exact('/') }] }],
    ['operations', { operations: [{ path: PathMatch.exact('/a%20b') }] }],
  ])('is refused the %s of a tier', (prop, options) => {
    expect(withTier(options).objects).toThrow(refusal('Api/free', prop));
  });

  test('would lock an open route, on any host', () => {
    const { route, objects } = withTier();
    route('web', { hosts: ['www.example.com'] });
    expect(objects).toThrow(refusal('web', 'an open route'));
  });

  test('cannot be got round by a reference to its Gateway', () => {
    const { chart } = withTier();
    expect(() => ApigeeGateway.fromGatewayName(chart, 'Edge', 'shop', { listener: 'http' })).toThrow('both stand for');
  });

  test("would be opened by another's keys on a shared path, whatever the host and method", () => {
    const { product, objects } = withTier();
    product('Admin', ['admin.example.com']).addTier('staff', {
      operations: [{ path: PathMatch.exact('/v1/users'), methods: ['POST'] }],
    });
    expect(objects).toThrow(/shop\/Admin: operations cannot be done on Apigee: shop\/Api covers/);
  });

  test("cannot reuse another's tier name", () => {
    const { product, objects } = withTier();
    product('Other').addTier('free', { operations: [{ path: PathMatch.prefix('/v2') }] });
    expect(objects).toThrow(refusal('Other/free', 'name'));
  });

  test('has its consumers outside Kubernetes', () => {
    const { tier, secret, objects } = withTier();
    tier.addConsumer('acme', { key: { secret: secret('acme'), key: 'key' } });
    expect(objects).toThrow(/addConsumer cannot be done on Apigee: .*`apps`/);
  });
});

test.each([
  ['requires a KVM policy', { requiredKinds: [ApigeePolicyKind.KVM], allowedKinds: [ApigeePolicyKind.SPIKE_ARREST] }],
  ['denies SpikeArrest', { deniedKinds: [ApigeePolicyKind.SPIKE_ARREST] }],
  ['does not allow SpikeArrest', { existingName: 'house-rules', allowedKinds: [ApigeePolicyKind.KVM] }],
])('a template rule that %s is enforced', (message, templateRule) => {
  const { route, objects } = shop({ templateRule });
  route('web', { rateLimit: { rate } });
  expect(objects).toThrow(message);
  expect(objects).not.toThrow('apigee-rule-violation');
});

test('policies that can outlast the timeout are refused', () => {
  const { objects } = shop({
    timeout: Duration.millis(500),
    policies: [new ServiceCalloutPolicy({ url: 'https://a.example.com' })],
  });
  expect(objects).toThrow(refusal('Gateway', 'timeout'));
});

test.each<[string, () => unknown]>([
  ['needs a region', () => shop({ gatewayClass: REGIONAL.gatewayClass })],
  ['takes no region', () => shop({ region: REGIONAL.region })],
  ['from 10 to 10000', () => shop({ timeout: Duration.seconds(11) })],
  ['Rate.perSecond or Rate.perMinute', () => new SpikeArrestPolicy({ rate: Rate.perDay(1) })],
  ['be a variable or a header', () => new SpikeArrestPolicy({ rate, identifier: FlowValue.literal('a') })],
  ['needs reads, removals or writes', () => new KvmPolicy({})],
  ['Apigee may look up', () => new KvmPolicy({ removals: [FlowValue.literal('request.verb')] })],
  ['be an http or https URL', () => new ServiceCalloutPolicy({ url: 'https://:x' })],
  ['own message', () => new ServiceCalloutPolicy({ url: 'https://a.example.com', responseVariable: 'response' })],
  ['not its name', () => new OasValidationPolicy({ document: 'openapi.yaml' })],
  [
    'have no brace',
    () => new ServiceCalloutPolicy({ url: 'https://a.example.com', query: { a: FlowValue.literal('{client_id}') } }),
  ],
  [
    'does not let Apigee set',
    () => AssignMessagePolicy.googleIdToken({ audience: 'a', headerName: 'X-Forwarded-User' }),
  ],
])('a bad argument throws at once: %s', (message, make) => {
  expect(make).toThrow(message);
});
