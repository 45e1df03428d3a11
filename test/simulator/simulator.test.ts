import * as path from 'node:path';
import { ApiObject, Chart, Duration, JsonPatch, Testing } from 'cdk8s';
import { Construct } from 'constructs';
import { describe, expect, test } from 'vitest';
import { Simulator } from '../../src/simulator';
import { gateway, httpRoute, rule, service, shop } from '../support/http-routes';
import { scratchFolder } from '../support/scratch';

const url = 'http://shop.example.com/api/cart?id=1';
const home = { url: 'http://shop.example.com/' };

describe('sources', () => {
  test('a chart is seen as synth writes it: nested objects, patches and its namespace', () => {
    const chart = new Chart(Testing.app(), 'Shop', { namespace: 'shop' });
    const group = new Construct(chart, 'Group');
    const objects = shop().map((object, index) => new ApiObject(group, `Object${index}`, object));
    objects[4].addJsonPatch(JsonPatch.replace('/spec/rules/0/backendRefs/0/name', 'web'));
    expect(Simulator.fromChart(chart).send({ url }).backend).toBe('shop/web');
    expect(Simulator.fromApp(chart.node.root).explain({ url })).toContain('construct Shop/Group/Object4');
  });

  test('paths, objects and text give the same result', () => {
    const text = shop()
      .map((object) => JSON.stringify(object))
      .join('\n---\n');
    const simulators = [
      Simulator.fromManifests(shop()),
      Simulator.fromManifests([text]),
      Simulator.fromPaths([scratchFolder({ 'shop.yaml': text })]),
    ];
    for (const simulator of simulators) {
      expect(simulator.send({ url })).toMatchObject({
        status: 200,
        backend: 'default/api',
        port: 80,
        pod: 'api',
        upstream: { method: 'GET', path: '/cart?id=1', host: 'shop.example.com' },
        attempts: 1,
      });
    }
  });

  test('input that no gateway serves is refused, so that a test of a 404 cannot pass on nothing', () => {
    expect(() => Simulator.fromManifests([])).toThrow('no Kubernetes object');
    expect(() => Simulator.fromManifests([service('web')])).toThrow('no supported gateway');
    expect(() => Simulator.fromPaths([path.join(scratchFolder(), 'dist')])).toThrow('no such file or folder');
  });

  test('with several gateways, a request picks one', () => {
    const simulator = Simulator.fromManifests([...shop(), gateway('inner')]);
    expect(simulator.send({ url, via: 'default/edge' }).status).toBe(200);
    expect(simulator.send({ url, via: 'default/inner' }).status).toBe(404);
    expect(() => simulator.send({ url })).toThrow('pick one of default/edge, default/inner');
    expect(() => simulator.send({ url, via: 'default/egde' })).toThrow('Did you mean "default/edge"?');
  });
});

describe('series', () => {
  test('are counted by backend and by status, and the seed alone decides the draws', () => {
    const draw = (seed) => Simulator.fromManifests(shop(), { seed }).sendMany(home, 1000);
    const { byBackend, byStatus, results } = draw(1);
    expect(byStatus).toEqual({ 200: 1000 });
    expect(byBackend['default/web'] + byBackend['default/canary']).toBe(1000);
    expect(byBackend['default/canary'] / 1000).toBeCloseTo(0.1, 1);
    expect(draw(1).results).toEqual(results);
    expect(draw(2).results).not.toEqual(results);
  });

  test('a backend gives its responses in turn, and the last repeats', () => {
    const responses = [{ status: 503 }, { status: 201, multiValueHeaders: { vary: ['a', 'b'] }, body: 'made' }];
    const simulator = Simulator.fromManifests(shop(), { backends: { 'default/api': { responses } } });
    const { results } = simulator.sendMany({ url }, 3);
    expect(results.map(({ status }) => status)).toEqual([503, 201, 201]);
    expect(results[2]).toMatchObject({ headers: { vary: 'a,b' }, body: 'made' });
  });
});

describe('a slip in an argument is an error', () => {
  const simulator = Simulator.fromManifests(shop());

  test.each([
    [() => simulator.send({ url, header: {} }), 'request.header is not a known field. Did you mean "headers"?'],
    [() => simulator.send({ url, headers: { a: 1 } }), 'request.headers.a must be a string'],
    [() => simulator.send({ url, clientIp: '10.0.0' }), 'must be an IP address'],
    [() => simulator.send({ url, method: 'GET /' }), 'request.method must match'],
    [() => simulator.send({ url: 'shop.example.com' }), 'request.url must be http://HOST/PATH'],
    [() => simulator.send(url), 'request must be a map'],
    [() => simulator.verify({ url }, { stauts: 200 }), 'Did you mean "status"?'],
    [() => simulator.verify({ url }, { status: null }), 'expectation.status must be'],
    [() => simulator.verify({ url }, { upstream: { pth: '/' } }), 'expectation.upstream.pth'],
    [() => simulator.verify({ url }, { bodyMatch: {} }), 'needs either contains or matches'],
    [() => simulator.verify({ url }), 'expectation is required'],
    [() => simulator.sendMany({ url }, 0), 'count must be at least 1'],
    [() => simulator.sendMany({ url }, 1e9), 'count must be at most 1000000'],
    [() => simulator.advance(1000), 'Duration'],
    [() => Simulator.fromManifests(shop(), { backend: {} }), 'Did you mean "backends"?'],
    [() => Simulator.fromManifests(shop(), { gateway: 'gateway_api' }), 'Did you mean "gateway-api"?'],
    [() => Simulator.fromManifests(shop(), { startAt: '2030-01-01 10:00' }), 'with its zone'],
  ])('case %#', (call, message) => {
    expect(call).toThrow(message);
  });
});

describe('a cookie jar', () => {
  const cookieSent = (setCookie, next = 'http://shop.example.com/api/cart', wait = Duration.seconds(1)) => {
    const responses = [{ multiValueHeaders: { 'set-cookie': setCookie } }, {}];
    const simulator = Simulator.fromManifests(shop(), { backends: { 'default/api': { responses } } });
    simulator.send({ url, cookieJar: 'ann' });
    simulator.advance(wait);
    expect(simulator.send({ url: next, cookieJar: 'bob' }).upstream.headers.cookie).toBeUndefined();
    return simulator.send({ url: next, cookieJar: 'ann' }).upstream.headers.cookie;
  };

  test('sends back what it was given, longest path first', () => {
    expect(cookieSent(['a=1; Path=/', 'b=2; Expires=Wed, 01 Jan 2031 00:00:00 GMT', 'a=3; path=/'])).toBe('b=2; a=3');
  });

  test('keeps to path, domain, Secure and the virtual clock', () => {
    expect(cookieSent(['a=1'], 'http://shop.example.com/apis')).toBeUndefined();
    expect(cookieSent(['a=1; Domain=other.com', 'b=2; Secure', 'c=3; Domain=.example.com'])).toBe('c=3');
    expect(cookieSent(['a=1; Max-Age=60', 'b=2; Max-Age=61'], url, Duration.minutes(1))).toBe('b=2');
  });
});

describe('following redirects', () => {
  const to = (location, status = 302, headers = {}) => ({ status, headers: { location, ...headers } });
  const following = (...responses) => Simulator.fromManifests(shop(), { backends: { 'default/api': { responses } } });
  const post = { url, method: 'POST', body: 'a=1', followRedirects: true };

  test('a 302 turns a POST into a GET, and a 307 does not', () => {
    expect(following(to('done'), {}).send(post)).toMatchObject({
      redirects: ['http://shop.example.com/api/done'],
      upstream: { method: 'GET', path: '/done', body: '' },
    });
    expect(following(to('/api/x', 307), {}).send(post).upstream).toMatchObject({ method: 'POST', body: 'a=1' });
  });

  test('it stops at a host that the gateway does not serve', () => {
    expect(following(to('https://login.example.net/')).send(post)).toMatchObject({ status: 302, redirects: [] });
  });

  test('a loop fails whatever is expected', () => {
    expect(() => following(to(url)).verify({ url, followRedirects: true }, { status: 302 })).toThrow('redirect loop');
  });

  test('a return to the same URL with a new cookie is no loop', () => {
    const simulator = following(to(url, 302, { 'set-cookie': 'seen=1' }), to('/api/next'), {});
    simulator.verify({ url, followRedirects: true, cookieJar: 'ann' }, { status: 200, upstream: { path: '/next' } });
  });
});

test('coverage lists the routes and policies that no request reached', () => {
  const simulator = Simulator.fromManifests(shop());
  simulator.send(home);
  expect(simulator.coverage().percent).toBe(25);
  expect(
    simulator
      .coverage()
      .missed.map(({ name }) => name)
      .sort(),
  ).toEqual(['URLRewrite', 'shop.example.com prefix / if header x-canary is "always"', 'shop.example.com prefix /api']);
  simulator.verifyCoverage(25);
  expect(() => simulator.verifyCoverage()).toThrow('not reached: route shop.example.com prefix /api');
  simulator.send({ url });
  simulator.send({ ...home, headers: { 'x-canary': 'always' } });
  simulator.verifyCoverage();
});

test('what is not modelled fails, even when nothing is expected', () => {
  const script = { apiVersion: 'example.com/v1', kind: 'Script', metadata: { name: 'greet' } };
  const filters = [{ type: 'ExtensionRef', extensionRef: { group: 'example.com', kind: 'Script', name: 'greet' } }];
  const manifests = [gateway(), service('web'), script, httpRoute('web', [rule('/', 'web', { filters })])];
  expect(() => Simulator.fromManifests(manifests).verify(home, {})).toThrow('not modelled: ');
});

test('a body is refused past its limit, alone and in a series', () => {
  const simulator = Simulator.fromManifests(shop());
  const request = (length: number) => ({ url: 'http://shop.example.com/', body: 'x'.repeat(length) });
  expect(simulator.send(request(2 ** 25)).status).toBe(200);
  expect(() => simulator.send(request(2 ** 25 + 1))).toThrow('request.body must have at most 33554432 characters');
  expect(() => simulator.sendMany(request(2 ** 20), 1025)).toThrow('at most 1073741824 characters in all');
});
