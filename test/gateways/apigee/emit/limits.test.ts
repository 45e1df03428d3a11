import { Duration } from 'cdk8s';
import { expect, test } from 'vitest';
import { CanaryRoute, LimitKey, Match, PathMatch, Rate } from '../../../../src';
import { Random } from '../../../../src/proxy/random';
import { backend, HOST, REGIONAL, shop, URL } from './shop';

const twoASecond = { rateLimit: { rate: Rate.perSecond(2) } };

test('a limit lets its count through from rest, and again a window later', () => {
  const { route, simulate } = shop();
  route('search', { path: PathMatch.prefix('/search'), ...twoASecond });
  const sim = simulate({ replicas: 3 });
  sim.verify({ url: `${URL}/search` }, { status: 200 });
  sim.verifyMany({ url: `${URL}/search/tea`, headers: { host: 'SHOP.example.com:80' } }, 2, { statuses: [200, 429] });
  sim.advance(Duration.seconds(1));
  sim.verifyMany({ url: `${URL}/search` }, 3, { statuses: [200, 200, 429] });
});

test('each listed host has one counter', () => {
  const { route, simulate } = shop();
  route('web', { hosts: [HOST, '*.example.com'], ...twoASecond });
  const sim = simulate();
  const statuses = [HOST, 'a.example.com', 'b.example.com', HOST, 'c.example.com', HOST].map(
    (host) => sim.send({ url: `http://${host}` }).status,
  );
  expect(statuses).toEqual([200, 200, 200, 200, 429, 429]);
});

test('a limit can be for each value of a header', () => {
  const { route, simulate } = shop();
  route('web', { rateLimit: { rate: Rate.perMinute(1), key: LimitKey.header('X-Tenant') } });
  const sim = simulate();
  const statuses = ['a', 'b', 'a,b', 'a'].map(
    (tenant) => sim.send({ url: URL, headers: { 'x-tenant': tenant } }).status,
  );
  expect(statuses).toEqual([200, 200, 200, 429]);
});

test('a canary and its overrides share the counter', () => {
  const { chart, on, simulate } = shop();
  const overrides = [Match.header('x-canary', 'always')];
  new CanaryRoute(chart, 'Web', {
    ...on,
    stable: backend('v1'),
    canary: backend('v2'),
    percent: 50,
    overrides,
    ...twoASecond,
  });
  const sim = simulate();
  sim.verify({ url: URL }, { status: 200 });
  sim.verifyMany({ url: URL, headers: { 'x-canary': 'always' } }, 2, { statuses: [200, 429] });
});

test('a header that only starts as a more specific route wants does not escape the limit', () => {
  const { route, simulate } = shop();
  route('web', twoASecond);
  route('staff', { matches: [Match.header('x-role', 'staff')] });
  simulate().verifyMany({ url: URL, headers: { 'x-role': 'staff,guest' } }, 3, { statuses: [200, 200, 429] });
});

test.each([HOST, '*.example.com', '*'])('the redirect to HTTPS is not counted against %s', (host) => {
  const { gateway, route, secret, simulate } = shop({ sslPolicy: 'modern' });
  gateway.addHost(HOST, { certificate: secret('tls') });
  route('web', { hosts: [host], ...twoASecond });
  const sim = simulate();
  sim.verifyMany({ url: URL }, 3, { status: 301 });
  sim.verifyMany({ url: `https://${HOST}`, headers: { 'x-forwarded-proto': 'http' } }, 3, {
    statuses: [200, 200, 429],
  });
});

test('in any mix of routes, a request counts against the route that serves it and no other', () => {
  const random = new Random(7);
  const pick = <T>(items: T[]) => items[random.below(items.length)];
  const paths = ['/', '/a', '/a/', '/a/b', '/a.b', '/a/b/c'];
  const conditions = [
    [],
    [Match.query('q', '1')],
    [Match.header('x', '1')],
    [Match.cookie('c', '1'), Match.header('x', '1')],
  ];
  let refusals = 0;

  for (let round = 0; round < 20; round++) {
    const [plain, limited] = [shop(REGIONAL), shop(REGIONAL)];
    const limits = new Map<string, number>();
    const taken = new Set<string>();
    for (let index = 0; index < 10; index++) {
      const host = pick([HOST, '*.example.com', '*.com', '*']);
      const [path, matches] = [pick([PathMatch.prefix, PathMatch.exact])(pick(paths)), pick(conditions)];
      if (taken.size === taken.add(JSON.stringify([host, path, matches])).size) continue;
      const count = random.below(3);
      plain.route(`r${index}`, { hosts: [host], path, matches });
      limited.route(`r${index}`, {
        hosts: [host],
        path,
        matches,
        rateLimit: count ? { rate: Rate.perMinute(count) } : undefined,
      });
      limits.set(`default/r${index}`, count || Infinity);
    }

    const [router, sim] = [plain.simulate(), limited.simulate()];
    for (let sent = 0; sent < 60; sent++) {
      const url = `http://${pick([HOST, 'a.example.com', 'example.com', 'x.test'])}${pick([...paths, '/aXb'])}${pick(['', '?q=1'])}`;
      const request = { url, headers: pick([{}, { x: '1' }, { x: '1', cookie: 'b=2; c=1' }]) };
      const served = router.send(request).backend;
      const left = served ? limits.get(served)! : 0;
      if (served) limits.set(served, left - 1);
      sim.verify(request, { status: !served ? 404 : left > 0 ? 200 : 429 });
      refusals += Number(Boolean(served) && left <= 0);
    }
  }
  expect(refusals).toBeGreaterThan(100);
});
