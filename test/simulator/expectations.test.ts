import { describe, expect, test } from 'vitest';
import { Simulator } from '../../src/simulator';
import { gateway, httpRoute, rule, shop } from '../support/http-routes';

const url = 'http://shop.example.com/api/cart?id=1';
const responses = [{ headers: { vary: 'origin, accept' }, body: 'a full cart' }];
const simulator = () => Simulator.fromManifests(shop(), { backends: { 'default/api': { responses } } });

describe('each key passes when it is met, and says what is wrong when it is not', () => {
  test.each([
    [{ status: 200 }, { status: 404 }, 'status: expected 404, got 200'],
    [{ status: [200, 204] }, { statusIn: [401, 403] }, 'status: expected 401 or 403, got 200'],
    [{ backend: 'default/api' }, { backend: null }, 'backend: expected none, got default/api'],
    [{ noBackend: false }, { noBackend: true }, 'backend: expected none'],
    [{ upstream: {} }, { upstream: null }, 'backend: expected none'],
    [{ port: 80, pod: 'api' }, { pod: 'web' }, 'pod: expected web, got api'],
    [{ attempts: 1 }, { attempts: 0 }, 'attempts: expected 0, got 1'],
    [{ mirrors: [] }, { mirrors: ['default/web'] }, 'mirrors: expected default/web, got none'],
    [{ headers: { Vary: 'origin,accept' } }, { headers: { vary: 'origin' } }, 'header vary: expected "origin"'],
    [{ absentHeaders: ['constructor'] }, { headers: { vary: null } }, 'header vary: expected none'],
    [{ headerMatches: { vary: { contains: 'n, a' } } }, { headerMatches: { age: { matches: '' } } }, 'got none'],
    [{ body: 'a full cart' }, { body: { contains: 'empty' } }, 'body: expected to contain "empty"'],
    [{ bodyMatch: { matches: '^a (?!empty)' } }, { bodyMatch: { matches: '^cart' } }, 'to match "^cart"'],
    [{ upstream: { path: '/cart?id=1' } }, { upstream: { pathMatch: { matches: '^/api' } } }, 'upstream path'],
    [{ upstream: { absentHeaders: ['x'] } }, { upstream: { headers: { x: '1' } } }, 'upstream header x'],
    [{ statuses: [200] }, { statuses: [200, 200] }, 'statuses: expected 200 ×2, got 200'],
    [{ statusCounts: { 200: 1, 429: 0 } }, { statusCounts: { 429: 1 } }, 'expected 429 ×1, got 200 ×1'],
    [{ split: { 'default/api': 0.95 } }, { split: { 'default/api': 0.9 } }, 'expected 0.9 ± 0.05, got 1 (1 of 1)'],
    [{ mirrorShare: 0.5, tolerance: 0.5 }, { mirrorShare: 0.5 }, 'mirrorShare'],
    [{ distinctPods: 1 }, { distinctPods: 2 }, 'distinctPods: expected 2, got 1'],
  ])('%j', (met, unmet, message) => {
    simulator().verify({ url }, met);
    expect(() => simulator().verify({ url }, unmet)).toThrow(message);
  });
});

test('an expectation of the upstream fails when no backend was tried', () => {
  const verify = () => simulator().verify({ url: 'http://shop.example.org/' }, { upstream: { absentHeaders: ['x'] } });
  expect(verify).toThrow('no backend was tried');
  expect(verify).toThrow('no route has the host shop.example.org.');
});

test('a pattern that backtracks without end is refused', () => {
  const verify = () =>
    simulator().verify({ url, body: 'a'.repeat(100) }, { upstream: { bodyMatch: { matches: '^(?=(a+)+b)' } } });
  expect(verify).toThrow('backtracks');
});

test('a failure tells what was expected, what happened, and the way there', () => {
  expect(() => simulator().verify({ url }, { backend: 'default/web' })).toThrowErrorMatchingInlineSnapshot(`
    [Error: GET http://shop.example.com/api/cart?id=1 did not go as expected
      backend: expected default/web, got default/api

      Request
        GET http://shop.example.com/api/cart?id=1
      Routing
        listener http
        won   shop.example.com prefix /api
              HTTPRoute/default/api (manifests[4])
              leads to default/api:80
        lost  shop.example.com prefix / if header x-canary is "always"
              HTTPRoute/default/web (manifests[5])
              it ranks lower
        lost  shop.example.com prefix /
              HTTPRoute/default/web (manifests[5])
              it ranks lower
      Steps
        URLRewrite, from HTTPRoute/default/api (manifests[4])
          changes request path from "/api/cart?id=1" to "/cart?id=1"
        attempt 1 on default/api:80, pod api: 200
      The backend saw
        GET /cart?id=1
        host: shop.example.com
      The client got
        200, from the backend
        vary: origin, accept
        body "a full cart"]
  `);
});

test('in a series, the trace is that of the first request at fault', () => {
  const backends = { 'default/api': { responses: [{}, {}, { status: 503 }] } };
  const verify = () => Simulator.fromManifests(shop(), { backends }).verifyMany({ url }, 5, { status: 200 });
  expect(verify).toThrow(/got 503 \(request 3; 3 of 5 fail\)[^]*request 3 of 5[^]*503, from the backend/);
});

test('a failure lists the errors in the manifests, which are often its cause', () => {
  const broken = Simulator.fromManifests([gateway(), httpRoute('api', [rule('/', 'api')])]);
  expect(() => broken.verify({ url }, { status: 200 })).toThrow('there is no Service default/api');
});
