import { describe, expect, test } from 'vitest';
import { ApigRouteExtension, Authentication, CanaryRouteProps, Check, Match, PathMatch } from '../../../src';
import { HOST, HTTP, HTTPS, Shop } from './shop';

const authorization = `Basic ${btoa('ann:pw')}`;
const REDIRECTED = { status: 308, absentHeaders: ['www-authenticate'] };
const overrides = [Match.header('x-canary', 'always'), Match.query('beta', 'on')];

function shopWith(undocumentedAnnotations: boolean) {
  const shop = new Shop({ undocumentedAnnotations });
  return { shop, authentication: Authentication.basic(shop.secret('users', { auth: 'ann:{PLAIN}pw' })) };
}

const codesOf = (shop: Shop) => Check.fromManifests(shop.manifests()).findings.map(({ code }) => code);

describe('on a host that redirects, plain HTTP is never asked for a password', () => {
  test.each<[string, Partial<CanaryRouteProps>]>([
    ['the root', {}],
    ['the root with overrides', { overrides }],
    ['a prefix with overrides', { path: PathMatch.prefix('/a'), overrides }],
    ['an exact path', { path: PathMatch.exact('/a') }],
    ['a replaced prefix', { path: PathMatch.prefix('/a'), replacePrefix: '/', overrides }],
    ['matches with overrides', { matches: [Match.method('GET'), Match.header('x-team', 'qa')], overrides }],
  ])('%s', (_, props) => {
    const { shop, authentication } = shopWith(true);
    shop.canary('web', { authentication, ...props });
    shop.gateway.addHost('*.example.com', { certificate: shop.secret('shop') });
    const simulator = shop.simulator();

    for (const headers of [{ 'x-team': 'qa' }, { 'x-team': 'qa', 'x-canary': 'always' }] as Record<string, string>[]) {
      for (const target of ['/a', '/a?beta=on']) {
        simulator.verify({ url: HTTP + target, headers }, REDIRECTED);
        simulator.verify({ url: HTTPS + target, headers }, { status: 401 });
        simulator.verify({ url: HTTPS + target, headers: { ...headers, authorization } }, { status: 200 });
      }
    }
    expect(codesOf(shop)).not.toContain('apig-password-over-http');
  });

  test("a route that outranks another's overrides", () => {
    const { shop, authentication } = shopWith(true);
    shop.gateway.addHost(HOST, { certificate: shop.secret('shop') });
    shop.canary('web', { overrides });
    shop.route('admin', { authentication, matches: [Match.query('admin', '1')] });
    shop.simulator().verify({ url: `${HTTP}/?admin=1`, headers: { 'x-canary': 'always' } }, REDIRECTED);
  });
});

test("one route's redirect leaves its neighbours on plain HTTP", () => {
  const { shop, authentication } = shopWith(true);
  shop.gateway.addHost(HOST, { certificate: shop.secret('shop'), redirectHttp: false });
  shop.route('web', { authentication, extensions: [new ApigRouteExtension({ redirectHttp: true })] });
  shop.route('api', { path: PathMatch.prefix('/api'), replacePrefix: '/' });
  shop.simulator().verify({ url: HTTP }, REDIRECTED);
  shop.simulator().verify({ url: `${HTTP}/api/x` }, { backend: 'default/api' });
});

test.each([true, false])('a host with no certificate asks over plain HTTP (undocumented: %s)', (undocumented) => {
  const { shop, authentication } = shopWith(undocumented);
  shop.route('web', { authentication });
  shop.simulator().verify({ url: HTTP }, { status: 401 });
  shop.simulator().verify({ url: HTTP, headers: { authorization } }, { backend: 'default/web' });
});

test('with documented annotations alone it is a synth error, unless it is accepted', () => {
  const [refused, accepted] = [false, true].map((passwordOverHttp) => {
    const { shop, authentication } = shopWith(false);
    shop.gateway.addHost(HOST, { certificate: shop.secret('shop') });
    shop.route('web', { authentication, extensions: [new ApigRouteExtension({ passwordOverHttp })] });
    return shop;
  });
  expect(() => refused.manifests()).toThrow(/shop\/web: authentication cannot be done on APIG.*passwordOverHttp/);
  accepted.simulator().verify({ url: HTTP }, { status: 401 });
  expect(codesOf(accepted)).toContain('apig-password-over-http');
});
