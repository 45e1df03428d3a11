import { describe, expect, test } from 'vitest';
import { ApigHostExtension, ApigRouteExtension, ApigSubset, CanaryStage, Match, PathMatch } from '../../../src';
import { servedPercent } from '../../../src/gateways/apig/resources/annotations';
import { HOST, HTTP, service, Shop } from './shop';

const { prefix, exact } = PathMatch;
const TESTER = { 'x-canary': 'always' };
const overrides = [Match.header('x-canary', 'always')];

/** `backend path`, or the status if no backend was called. */
function outcomes(shop: Shop, paths: string[], request = {}): (string | number)[] {
  const simulator = shop.simulator();
  return paths.map((path) => {
    const { status, backend, upstream } = simulator.send({ url: HTTP + path, ...request });
    return backend ? `${backend.replace('default/', '')} ${upstream!.path}` : status;
  });
}

describe('paths', () => {
  test('a stripped prefix beats the prefixes around it and their overrides', () => {
    const shop = new Shop();
    shop.canary('web', { overrides });
    shop.canary('api', { path: prefix('/api'), overrides });
    shop.route('admin', { path: prefix('/api/admin'), replacePrefix: '/' });
    shop.route('audit', { path: prefix('/api/admin/audit') });
    const paths = ['/api/admin', '/api/admin/x?a=1', '/api/admin/audit', '/api/admins', '/apis'];
    expect(outcomes(shop, paths)).toEqual([
      'admin /',
      'admin /x?a=1',
      'audit /api/admin/audit',
      'api /api/admins',
      'web /apis',
    ]);
    expect(outcomes(shop, paths, { headers: TESTER })).toEqual([
      'admin /',
      'admin /x?a=1',
      'audit /api/admin/audit',
      'api-next /api/admins',
      'web-next /apis',
    ]);
  });

  test.each([
    ['/a.b', '/v2', ['/a.b', '/a.b/', '/a.b/a.b', '/axb'], ['web /v2', 'web /v2/', 'web /v2/a.b', 404]],
    ['/', '/v2', ['/', '/x'], ['web /v2/', 'web /v2/x']],
    ['/', '/', ['/', '/x'], ['web /', 'web /x']],
    ['/c++(1)$', '/', ['/c++(1)$/x', '/c1'], ['web /x', 404]],
  ])('prefix %s is replaced by %s', (path, replacePrefix, paths, expected) => {
    const shop = new Shop();
    shop.route('web', { path: prefix(path), replacePrefix });
    expect(outcomes(shop, paths)).toEqual(expected);
  });

  test('a rewritten exact path with a dot stays exact, and first', () => {
    const shop = new Shop();
    shop.route('file', { path: exact('/a.json'), replacePath: '/file' });
    shop.route('folder', { path: prefix('/a.json') });
    shop.route('root', { replacePath: '/index' });
    expect(outcomes(shop, ['/a.json', '/a.json/x', '/a-json'])).toEqual([
      'file /file',
      'folder /a.json/x',
      'root /index',
    ]);
  });

  test('appRoot beats an override on /', () => {
    const shop = new Shop();
    shop.canary('web', { overrides });
    shop.gateway.addHost(HOST, { extensions: [new ApigHostExtension({ appRoot: '/home' })] });
    expect(outcomes(shop, ['/', '/home'], { headers: TESTER })).toEqual([302, 'web-next /home']);
  });
});

describe('canaries', () => {
  test('every whole percentage survives truncation', () => {
    const percents = Array.from({ length: 101 }, (_, percent) => percent);
    const shop = new Shop();
    percents.forEach((percent) => shop.canary(`p${percent}`, { path: prefix(`/${percent}`), percent }));
    const served = shop.manifests().flatMap(({ metadata: { annotations = {} } }) => {
      const [weight, total = 100] = ['', '-total'].map(
        (end) => annotations[`nginx.ingress.kubernetes.io/canary-weight${end}`],
      );
      return weight ? servedPercent(Number(weight), Number(total)) : [];
    });
    expect(served).toEqual(percents);
    shop
      .simulator()
      .verifyMany({ url: `${HTTP}/53` }, 2000, { split: { 'default/p53': 0.47, 'default/p53-next': 0.53 } });
  });

  test.each([
    [
      Match.header('x-v', '1.0|a'),
      { headers: { 'x-v': '1.0|a' } },
      [{ headers: { 'x-v': 'always' } }, { headers: { 'x-v': 'a' } }],
    ],
    [Match.headerPattern('x-v', 'a|b'), { headers: { 'x-v': 'b' } }, [{ headers: { 'x-v': 'ab' } }]],
    [Match.cookie('v', 'on'), { headers: { cookie: 'a=1; v=on' } }, [{ headers: { cookie: 'v=always' } }]],
    [Match.queryPattern('v', 'a|b'), { url: `${HTTP}/?v=a` }, [{ url: `${HTTP}/?v=ab` }]],
  ])('an override takes just its value (%#)', (override, hit, misses) => {
    const shop = new Shop();
    shop.canary('web', { overrides: [override] });
    expect([hit, ...misses].flatMap((request) => outcomes(shop, ['/'], request))).toEqual([
      expect.stringMatching(/^web-next /),
      ...misses.map(() => expect.stringMatching(/^web /)),
    ]);
  });

  test.each([
    [CanaryStage.IN_PROGRESS, ['old', 'new']],
    [CanaryStage.PROMOTED, ['new', 'new']],
    [CanaryStage.ROLLED_BACK, ['old', 'old']],
  ])('two subsets of one Service follow the stage %s', (stage, expected) => {
    const shop = new Shop();
    const options = new ApigRouteExtension({ subset: ApigSubset.unlabelled(), canarySubset: ApigSubset.named('gray') });
    shop.canary('web', { canary: service('web'), overrides, stage, extensions: [options] });
    const pods = [{ name: 'old' }, { name: 'new', labels: { 'opensergo.io/canary-gray': 'gray' } }];
    const simulator = shop.simulator({ backends: { 'default/web': { pods } } });
    expect([{}, TESTER].map((headers) => simulator.send({ url: HTTP, headers }).pod)).toEqual(expected);
  });

  test('a canary may be in another namespace', () => {
    const shop = new Shop();
    shop.canary('web', { canary: service('web', { namespace: 'next' }), percent: 100 });
    shop.simulator().verify({ url: HTTP }, { backend: 'next/web' });
  });
});

describe('matches', () => {
  const shopWithMatches = () => new Shop({ undocumentedAnnotations: true });

  test('an override does not get round a header match', () => {
    const shop = shopWithMatches();
    shop.canary('web', { matches: [Match.cookie('tenant', 'a')], overrides });
    const headers = [TESTER, { cookie: 'x=1; tenant=a' }, { cookie: 'tenant=a', ...TESTER }];
    expect(headers.flatMap((each) => outcomes(shop, ['/'], { headers: each }))).toEqual([404, 'web /', 'web-next /']);
  });

  test("a more specific route beats another route's override", () => {
    const shop = shopWithMatches();
    shop.canary('a', { overrides });
    shop.route('by-query', { matches: [Match.query('v', '2')] });
    expect(outcomes(shop, ['/', '/?v=2'], { headers: TESTER })).toEqual(['a-next /', 'by-query /?v=2']);
  });

  test('a preflight is answered, and opens no way round the matches', () => {
    const shop = shopWithMatches();
    for (const tenant of ['a', 'b']) {
      const matches = [Match.method('PUT'), Match.header('x-tenant', tenant)];
      shop.route(tenant, {
        matches,
        cors: { origins: ['https://app.example.com'], methods: ['PUT'], headers: ['x-tenant'] },
      });
    }
    const asking = { 'access-control-request-method': 'PUT', 'access-control-request-headers': 'accept,x-tenant' };
    const from = (origin: string) => outcomes(shop, ['/'], { method: 'OPTIONS', headers: { origin, ...asking } });
    expect(['https://app.example.com', 'https://other.example.com'].flatMap(from)).toEqual([200, 404]);
  });
});

test('a new route or percentage renames nothing', () => {
  const namesOf = (percent: number, hasNeighbour: boolean) => {
    const shop = new Shop();
    shop.canary('web', { hosts: [HOST, '*.example.org'], overrides, percent });
    if (hasNeighbour) shop.route('api', { path: prefix('/api'), replacePrefix: '/' });
    return shop.manifests().map(({ metadata }) => metadata.name);
  };
  expect(namesOf(100, true).slice(0, -1)).toEqual(namesOf(0, false));
});
