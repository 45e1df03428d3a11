import { rootCertificates } from 'node:tls';
import { ApiObject, Chart, Duration, JsonPatch, Testing } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import {
  ApigeeGateway,
  Balancing,
  CanaryRoute,
  CanaryStage,
  Check,
  Match,
  PathMatch,
  Route,
  Simulator,
} from '../../../../src';
import { backend, HOST, REGIONAL, shop, URL } from './shop';

const TLS = { 'tls.crt': rootCertificates[0], 'tls.key': 'never read' };

describe('the gateway', () => {
  test('is wired across namespaces, fails closed, and checks no key without a product', () => {
    const { route, objects, simulate } = shop({}, 'edge');
    route('web');
    expect(objects('APIMExtensionPolicy')).toMatchObject([
      {
        metadata: { name: 'edge-shop', namespace: 'apim' },
        spec: { targetRef: { name: 'shop', namespace: 'edge' }, failOpen: false, defaultSecurityEnabled: false },
      },
    ]);
    simulate().verify({ url: URL }, { status: 200, backend: 'edge/web' });
    simulate({ apigee: { outage: true } }).verify({ url: URL }, { status: 500, noBackend: true });
  });

  test('admits just the namespaces of its routes, and grants just the Services that they use', () => {
    const { app, on, objects, simulate } = shop({ routeNamespaces: ['partner'] }, 'edge');
    const team = new Chart(app, 'team', { namespace: 'team' });
    new Route(team, 'Web', {
      ...on,
      backend: backend('web'),
      mirror: { backend: backend('audit', { namespace: 'ops' }) },
    });
    const { selector } = objects('Gateway')[0].spec.listeners[0].allowedRoutes.namespaces;
    expect(selector.matchExpressions[0].values).toEqual(['edge', 'partner', 'team']);
    expect(Testing.synth(team).find(({ kind }) => kind === 'ReferenceGrant').spec.to).toEqual([
      { group: '', kind: 'Service', name: 'audit' },
    ]);
    simulate().verify({ url: URL }, { backend: 'team/web', mirrors: ['ops/audit'] });
  });

  test('shares an app with another', () => {
    const { chart, route, simulate } = shop();
    route('web');
    route('admin', { gateway: new ApigeeGateway(chart, 'Inner', { name: 'inner', ...REGIONAL }) });
    simulate().verify({ url: URL, via: 'default/shop' }, { backend: 'default/web' });
    simulate().verify({ url: URL, via: 'default/inner' }, { backend: 'default/admin' });
  });

  test('can be one that is made elsewhere', () => {
    const chart = Testing.chart();
    const gateway = ApigeeGateway.fromGatewayName(chart, 'Gateway', 'edge', { namespace: 'infra', listener: 'https' });
    new Route(chart, 'Web', { gateway, hosts: [HOST], backend: backend('web') });
    expect(Testing.synth(chart)).toMatchObject([
      { kind: 'HTTPRoute', spec: { parentRefs: [{ name: 'edge', namespace: 'infra', sectionName: 'https' }] } },
    ]);
    Simulator.fromChart(chart).verify({ url: `https://${HOST}` }, { backend: 'default/web' });
  });
});

describe('a route', () => {
  test('rewrites, edits headers, answers preflights and can be patched', () => {
    const { app, route, simulate } = shop();
    const api = route('api', {
      path: PathMatch.prefix('/api'),
      replacePrefix: '/',
      replaceHost: 'api.internal',
      requestHeaders: { set: { 'X-Price': '$1, "net"' } },
      responseHeaders: { add: { 'X-Tier': 'edge' } },
      cors: { origins: ['https://*.example.com'] },
    });
    ApiObject.of(api).addJsonPatch(JsonPatch.add('/spec/hostnames/-', 'old.example.com'));
    const sim = simulate();
    sim.verify(
      { url: 'http://old.example.com/api/cart?id=1' },
      {
        upstream: { path: '/cart?id=1', host: 'api.internal', headers: { 'x-price': '$1, "net"' } },
        headers: { 'x-tier': 'edge' },
      },
    );
    const headers = { origin: 'https://app.example.com', 'access-control-request-method': 'POST' };
    sim.verify(
      { url: `${URL}/api`, method: 'OPTIONS', headers },
      { noBackend: true, headers: { 'access-control-allow-origin': headers.origin } },
    );
    expect(Check.fromApp(app).findings).toEqual([]);
  });

  test('redirects', () => {
    const { route, simulate } = shop();
    route('old', { backend: undefined, redirect: { url: 'https://new.example.com/home', status: 301 } });
    simulate().verify(
      { url: `${URL}/a?b=1` },
      { status: 301, headers: { location: 'https://new.example.com/home?b=1' } },
    );
  });

  test('is split to fit the limits on hostnames and rules', () => {
    const { chart, on, objects, simulate } = shop();
    const hosts = [...Array.from({ length: 17 }, (_, index) => `h${index}.example.com`), '*'];
    const overrides = Array.from({ length: 16 }, (_, index) => Match.header('x-tester', `t${index}`));
    new CanaryRoute(chart, 'Web', {
      ...on,
      hosts,
      stable: backend('v1'),
      canary: backend('v2'),
      percent: 0,
      overrides,
    });
    expect(objects('HTTPRoute')).toHaveLength(6);
    for (const url of ['http://h0.example.com', 'http://h16.example.com', 'http://other.test']) {
      simulate().verify({ url }, { backend: 'default/v1' });
      simulate().verify({ url, headers: { 'x-tester': 't15' } }, { backend: 'default/v2' });
    }
  });

  test('matches a cookie as text on a regional class', () => {
    const { route, simulate } = shop(REGIONAL);
    route('web');
    route('beta', { matches: [Match.cookie('ring', 'a.b+')] });
    const backendFor = (cookie: string) => simulate().send({ url: URL, headers: { cookie } }).backend;
    expect(['x=1; ring=a.b+; y=2', 'ring=aXbb', 'string=a.b+'].map(backendFor)).toEqual([
      'default/beta',
      'default/web',
      'default/web',
    ]);
  });

  test("gives its Service's timeout, affinity and health check to GKE once", () => {
    const { route, objects, simulate } = shop();
    const api = backend('api', { healthCheck: { path: '/healthz' }, balancing: Balancing.byClientIp() });
    route('a', { path: PathMatch.prefix('/a'), backend: api, timeout: Duration.seconds(2) });
    route('b', { path: PathMatch.prefix('/b'), backend: api, timeout: Duration.seconds(2) });
    expect(objects('HealthCheckPolicy').map(({ spec }) => spec.default.config.httpHealthCheck)).toEqual([
      { portSpecification: 'USE_SERVING_PORT', requestPath: '/healthz' },
    ]);
    const pods = [{ name: 'p1' }, { name: 'p2' }];
    simulate({ backends: { 'default/api': { pods } } }).verifyMany({ url: `${URL}/a` }, 10, { distinctPods: 1 });
    simulate({ backends: { 'default/api': { responses: [{ delayMs: 2500 }] } } }).verify(
      { url: `${URL}/b` },
      { status: 504 },
    );
  });
});

describe('a canary', () => {
  function release(props: object) {
    const { chart, on, objects, simulate } = shop();
    const overrides = [Match.header('x-canary', 'always'), Match.query('beta', '1')];
    new CanaryRoute(chart, 'Web', {
      ...on,
      stable: backend('v1'),
      canary: backend('v2'),
      percent: 10,
      overrides,
      ...props,
    });
    return { sim: simulate(), names: objects().map(({ kind, metadata }) => `${kind}/${metadata.name}`) };
  }

  test.each([
    [{ percent: 0 }, 0, 'default/v2'],
    [{ percent: 30 }, 0.3, 'default/v2'],
    [{ percent: 100 }, 1, 'default/v2'],
    [{ stage: CanaryStage.PROMOTED }, 1, 'default/v2'],
    [{ stage: CanaryStage.ROLLED_BACK }, 0, 'default/v1'],
  ])('at %o gets its share, and renames nothing', (props, share, overridden) => {
    const { sim, names } = release(props);
    sim.verifyMany({ url: URL }, 1000, { split: { 'default/v1': 1 - share, 'default/v2': share } });
    sim.verifyMany({ url: `${URL}/?beta=1` }, 10, { backend: overridden });
    expect(names).toEqual(release({}).names);
  });
});

describe('a host with a certificate', () => {
  test.each(['before', 'after'])('always redirects plain HTTP, when added %s its routes', (when) => {
    const { gateway, route, secret, simulate } = shop({ sslPolicy: 'modern' });
    const secure = () => gateway.addHost(HOST, { certificate: secret('tls') });
    if (when === 'before') secure();
    route('cart', { hosts: [HOST, 'plain.example.com'], path: PathMatch.exact('/cart') });
    route('rest', { hosts: ['*.example.com'] });
    if (when === 'after') secure();

    const sim = simulate();
    for (const [path, name] of [
      ['/cart', 'cart'],
      ['/other', 'rest'],
    ]) {
      sim.verify({ url: URL + path }, { status: 301, headers: { location: `https://${HOST}${path}` } });
      sim.verify({ url: `https://${HOST}${path}` }, { backend: `default/${name}` });
      sim.verify({ url: `http://plain.example.com${path}` }, { backend: `default/${name}` });
    }
    sim.verify({ url: 'https://plain.example.com/cart' }, { status: 0 });
  });

  test('leaves one HTTPRoute once all of its hosts are alike', () => {
    const { gateway, route, secret, objects, simulate } = shop({ sslPolicy: 'modern' });
    route('web', { hosts: [HOST, '*.example.com'] });
    gateway.addHost(HOST, { certificate: secret('exact') });
    gateway.addHost('*.example.com', { certificate: secret('wild') });
    expect(objects('HTTPRoute').filter(({ spec }) => spec.rules[0].backendRefs)).toHaveLength(1);
    for (const host of [HOST, 'a.b.example.com'])
      simulate().verify({ url: `https://${host}` }, { backend: 'default/web' });
  });

  test('may keep its Secret in another namespace', () => {
    const { chart, gateway, route, simulate } = shop({ sslPolicy: 'modern' });
    const certificate = new Secret(chart, 'Tls', { metadata: { name: 'tls', namespace: 'certs' }, stringData: TLS });
    gateway.addHost(HOST, { certificate, redirectHttp: false });
    route('web');
    for (const url of [URL, `https://${HOST}`]) simulate().verify({ url }, { backend: 'default/web' });
  });
});
