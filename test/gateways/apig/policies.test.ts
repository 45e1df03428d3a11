import { Chart, Duration } from 'cdk8s';
import { Secret } from 'cdk8s-plus-28';
import { describe, expect, test } from 'vitest';
import {
  ApigHostExtension,
  ApigRouteExtension,
  ApigSubset,
  Authentication,
  Balancing,
  CanaryRouteProps,
  IpRule,
  Match,
  PathMatch,
  Rate,
  Simulator,
} from '../../../src';
import { HOST, HTTP, HTTPS, service, Shop } from './shop';

const SUBSET = 'higress.ingress.kubernetes.io/service-subset';
const overrides = [Match.header('x-canary', 'always')];
const statuses = (simulator: Simulator, urls: string[]) => urls.map((url) => simulator.send({ url }).status);

describe('hosts', () => {
  test('a wildcard certificate in another namespace serves the hosts under it, from TLS 1.2, and redirects', () => {
    const shop = new Shop();
    shop.route('web', { hosts: [HOST, 'plain.example.org'] });
    const certificate = new Secret(new Chart(shop.app, 'certs', { namespace: 'certs' }), 'Wildcard');
    shop.gateway.addHost('*.example.com', { certificate });
    const simulator = shop.simulator();
    expect(statuses(simulator, [HTTPS, HTTP, 'http://plain.example.org', 'https://plain.example.org'])).toEqual([
      200, 308, 200, 0,
    ]);
    simulator.verify({ url: HTTPS, tls: { version: 'TLSv1.1' } }, { status: 0 });
  });

  test('an exact host falls through to a wildcard, under TLS too', () => {
    const shop = new Shop();
    shop.route('api', { path: PathMatch.prefix('/api') });
    shop.route('any', { hosts: ['*'] });
    shop.gateway.addHost('*', { certificate: shop.secret('default') });
    shop.gateway.addHost(HOST, { certificate: shop.secret('shop') });
    shop
      .simulator()
      .verify({ url: `${HTTP}/x`, followRedirects: true }, { backend: 'default/any', redirects: [`${HTTPS}/x`] });
  });

  test('a client CA and an alias cover each other', () => {
    const shop = new Shop();
    shop.route('web');
    const extensions = [new ApigHostExtension({ aliases: ['store.example.com'] })];
    shop.gateway.addHost(HOST, { certificate: shop.secret('shop'), clientCa: shop.secret('shop-cacert'), extensions });
    expect(statuses(shop.simulator(), [HTTPS, 'https://store.example.com', 'http://store.example.com'])).toEqual([
      0, 0, 308,
    ]);
  });
});

test.each([
  [IpRule.allow('10.0.0.0/8'), IpRule.allow('10.1.0.0/16', '192.0.2.0/24'), [200, 403, 403]],
  [IpRule.deny('10.2.0.0/16'), IpRule.deny('192.0.2.1'), [200, 403, 403]],
  [IpRule.deny('192.0.2.0/24'), IpRule.allow('10.1.0.0/16', '192.0.2.1'), [200, 403, 403]],
  [IpRule.allow('10.1.0.0/16', '10.2.0.0/16'), IpRule.deny('10.2.0.0/15'), [200, 403, 403]],
])("a route's IP rule narrows its host's (%#)", (hostRule, ipRule, expected) => {
  const shop = new Shop();
  shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ ipRule: hostRule })] });
  shop.route('web', { ipRule });
  const simulator = shop.simulator();
  expect(
    ['10.1.0.1', '10.2.0.1', '192.0.2.1'].map((clientIp) => simulator.send({ url: HTTP, clientIp }).status),
  ).toEqual(expected);
});

test.each([
  [{ rate: Rate.perSecond(2) }, Duration.seconds(1)],
  [{ rate: Rate.perMinute(2), perReplica: true }, Duration.minutes(1)],
])('a limit has one counter for each host, shared by a bare prefix and a canary (%#)', (rateLimit, window) => {
  const shop = new Shop();
  shop.canary('web', { hosts: [HOST, 'b.example.com'], path: PathMatch.prefix('/a'), percent: 50, rateLimit });
  const simulator = shop.simulator();
  const urls = [`${HTTP}/a`, `${HTTP}/a/x`, `${HTTP}/a`, 'http://b.example.com/a'];
  expect(statuses(simulator, urls)).toEqual([200, 200, 429, 200]);
  simulator.advance(window);
  expect(statuses(simulator, urls)).toEqual([200, 200, 429, 200]);
});

test('a canary has the protections and the header edits of its route, and text stays text', () => {
  const shop = new Shop();
  const set = { 'x-quoted': '"a b"', 'x-percent': '100% %START_TIME%' };
  const authentication = Authentication.basic(shop.secret('users', { auth: 'ann:{PLAIN}pw' }));
  shop.canary('web', {
    percent: 50,
    overrides,
    authentication,
    requestHeaders: { set },
    responseHeaders: { add: set },
  });
  const simulator = shop.simulator();
  for (const headers of [{}, { 'x-canary': 'always' }] as Record<string, string>[]) {
    simulator.verifyMany({ url: HTTP, headers }, 20, { status: 401 });
    const request = { url: HTTP, headers: { ...headers, authorization: `Basic ${btoa('ann:pw')}` } };
    simulator.verifyMany(request, 20, { status: 200, headers: set, upstream: { headers: set } });
  }
});

test('retries and timeouts bound the attempts', () => {
  const shop = new Shop();
  shop.route('again', { path: PathMatch.exact('/again'), retries: { count: 1, statuses: [429] } });
  shop.route('once', { retries: { count: 0, attemptTimeout: Duration.seconds(1) } });
  const backends = {
    'default/again': { responses: [{ status: 429 }] },
    'default/once': { responses: [{ delayMs: 1500 }] },
  };
  shop.simulator({ backends }).verify({ url: `${HTTP}/again` }, { status: 429, attempts: 2 });
  shop.simulator({ backends }).verify({ url: HTTP }, { status: 504, attempts: 1 });
});

test("a backend's options are stated once and hold on every route", () => {
  const shop = new Shop();
  shop.route('a', { backend: service('web') });
  shop.route('b', {
    path: PathMatch.prefix('/b'),
    backend: service('web', { balancing: Balancing.stickyCookie('pod') }),
  });
  const simulator = shop.simulator({
    backends: { 'default/web': { pods: ['1', '2', '3'].map((name) => ({ name })) } },
  });
  simulator.verifyMany({ url: HTTP, cookieJar: 'ann' }, 20, { distinctPods: 1 });
});

test('weights, a mirror, a fallback and a redirect reach their targets', () => {
  const shop = new Shop();
  const backends = [47, 53, 0].map((weight) => ({ backend: service(`w${weight}`), weight }));
  shop.route('split', { backends, mirror: { backend: service('shadow', { namespace: 'qa' }) } });
  shop.route('down', {
    path: PathMatch.exact('/down'),
    extensions: [new ApigRouteExtension({ fallback: { backend: service('sorry') } })],
  });
  shop.route('old', { path: PathMatch.prefix('/old'), redirect: { url: 'https://new.example.com:8443', status: 307 } });
  const simulator = shop.simulator({ backends: { 'default/down': { down: true } } });
  simulator.verifyMany({ url: HTTP }, 2000, {
    split: { 'default/w47': 0.47, 'default/w53': 0.53 },
    mirrors: ['qa/shadow'],
  });
  simulator.verify({ url: `${HTTP}/down` }, { backend: 'default/sorry' });
  simulator.verify(
    { url: `${HTTP}/old/x?a=1` },
    { status: 307, headers: { location: 'https://new.example.com:8443/old/x?a=1' } },
  );
});

test('subsets of one Service with other labels have other names', () => {
  const shop = new Shop();
  for (const label of ['version', 'zone']) {
    const extensions = [new ApigRouteExtension({ subset: ApigSubset.labelled({ [label]: 'A_1' }) })];
    shop.route(label, { path: PathMatch.prefix(`/${label}`), backend: service('web'), extensions });
  }
  const names = shop.manifests().flatMap(({ metadata }) => metadata.annotations?.[SUBSET] ?? []);
  expect(new Set(names).size).toBe(2);
  const pods = [{ name: 'plain' }, { name: 'zoned', labels: { zone: 'A_1' } }];
  shop.simulator({ backends: { 'default/web': { pods } } }).verifyMany({ url: `${HTTP}/zone` }, 4, { pod: 'zoned' });
});

describe('a canary with no ready pod', () => {
  const fallback = new ApigRouteExtension({ fallback: { backend: service('sorry') } });
  const matches = [Match.header('x-team', 'qa')];

  test.each<[string, Partial<CanaryRouteProps>, (string | undefined)[]]>([
    ['fails its percentage, and hands its overrides back', {}, [undefined, 'default/web']],
    ['hands all back at 100 percent', { percent: 100 }, ['default/web', 'default/web']],
    ['hands all back with a fallback', { extensions: [fallback] }, ['default/web', 'default/web']],
    ['fails its overrides too beside a header match', { matches }, [undefined, undefined]],
  ])('%s', (_, props, expected) => {
    const shop = new Shop({ undocumentedAnnotations: true });
    shop.canary('web', { percent: 99, overrides, ...props });
    const simulator = shop.simulator({ backends: { 'default/web-next': { down: true } } });
    const backendFor = (headers) => simulator.send({ url: HTTP, headers: { 'x-team': 'qa', ...headers } }).backend;
    expect([backendFor({}), backendFor({ 'x-canary': 'always' })]).toEqual(expected);
  });
});

test("a redirect keeps its path's escapes", () => {
  const shop = new Shop();
  const location = 'https://new.example.com/two%20words';
  shop.route('old', { redirect: { url: location } });
  shop.simulator().verify({ url: HTTP }, { headers: { location } });
});
