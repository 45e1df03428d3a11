import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { diff, gatewayWith, H, ingress, N, secret, summaries, to, web } from './fixtures';
import { Simulator } from '../../../src';

const BASIC = { [`${N}auth-type`]: 'basic', [`${N}auth-secret`]: 'users' };
const HASHED = secret('users', { auth: `ann:{SHA}${createHash('sha1').update('hunter22').digest('base64')}` });
const canary = (annotations: object) => ingress('v2', { annotations: { [`${N}canary`]: 'true', ...annotations } });
/** Enough routes that only those whose models differ are probed. */
const crowd = Array.from({ length: 60 }, (_, index) => ingress(`other${index}`, { path: `/other${index}` }));

describe('a change that one request shows', () => {
  it('comes with the request, and with what a simulator of each side answers', () => {
    const sides = [
      [...web(BASIC), HASHED],
      [...web(), HASHED],
    ];
    const [change, ...rest] = diff(sides[0], sides[1]).changes;
    expect(rest).toEqual([]);
    expect(change).toMatchObject({
      kind: 'protection-lost',
      summary: 'GET http://shop.test/ was 401, now 200 from default/web:80',
      routes: ['shop.test prefix /'],
      causes: [expect.stringContaining('Ingress/default/web')],
    });
    const replayed = sides.map((side) =>
      Simulator.fromManifests(side, { external: ['Service/*'] }).send(change.request!),
    );
    expect([change.before, change.after]).toEqual(replayed);
  });

  it.each([
    [
      'a prefix becomes exact',
      web({}, { path: '/api' }),
      web({}, { path: '/api', pathType: 'Exact' }),
      'no-longer-served: GET http://shop.test/api/ was 200 from default/web:80, now 404',
    ],
    [
      'a host becomes a wildcard',
      web({}, { host: 'a.shop.test' }),
      web({}, { host: '*.shop.test' }),
      'newly-served: GET http://any.shop.test/ was 404, now 200 from default/web:80',
    ],
    [
      'a pattern takes one digit more',
      web({ [`${N}use-regex`]: 'true' }, { path: '/v[0-9]{1,2}$' }),
      web({ [`${N}use-regex`]: 'true' }, { path: '/v[0-9]{1,3}$' }),
      'newly-served: GET http://shop.test/v000 was 404, now 200 from default/web:80',
    ],
    [
      'an allow list grows by one bit',
      web({ [`${N}whitelist-source-range`]: '10.0.0.0/25' }),
      web({ [`${N}whitelist-source-range`]: '10.0.0.0/24' }),
      'protection-lost: GET http://shop.test/ from 10.0.0.128 was 403, now 200 from default/web:80',
    ],
    [
      'a rewrite changes behind an allow list',
      web({ [`${N}whitelist-source-range`]: '10.0.0.1', [`${N}upstream-vhost`]: 'a.internal' }),
      web({ [`${N}whitelist-source-range`]: '10.0.0.1', [`${N}upstream-vhost`]: 'b.internal' }),
      'request: GET http://shop.test/ from 10.0.0.1: upstream host was "a.internal", now "b.internal"',
    ],
    [
      'a canary cookie goes',
      [...web(), canary({ [`${N}canary-by-cookie`]: 'beta' })],
      web(),
      'backend: GET http://shop.test/ with cookie: beta=always was 200 from default/v2:80, now 200 from default/web:80',
    ],
    [
      'an old version of TLS is let in',
      web({ [`${H}tls-min-protocol-version`]: 'TLSv1.2' }, { tls: 'cert' }),
      web({ [`${H}tls-min-protocol-version`]: 'TLSv1.1' }, { tls: 'cert' }),
      'protection-lost: GET https://shop.test/ with TLSv1.1 was refused, now 200 from default/web:80',
    ],
    [
      'the redirect to HTTPS goes',
      web({ [`${N}ssl-redirect`]: 'true' }, { tls: 'cert' }),
      web({}, { tls: 'cert' }),
      'protection-lost: GET http://shop.test/ was 308, now 200 from default/web:80',
    ],
  ])('is found where %s', (_, before, after, summary) => {
    expect(summaries(before, after)).toEqual([summary]);
    expect(summaries([...before, ...crowd], [...after, ...crowd])).toContain(summary);
  });

  it('is found where a route gives way to a neighbour only for some requests', () => {
    const fallbacks = [
      { matches: [{ headers: [{ name: 'x-beta', value: '1' }] }], backendRefs: [to('beta')] },
      { backendRefs: [to('web')] },
    ];
    const api = { matches: [{ path: { value: '/api' } }], backendRefs: [to('web')] };
    expect(summaries(gatewayWith(api, ...fallbacks), gatewayWith(...fallbacks))).toEqual([
      'backend: GET http://shop.test/api with x-beta: 1 was 200 from default/web:80, now 200 from default/beta:80',
    ]);
  });

  it("is found where a listener takes only one of a wildcard's hosts", () => {
    const narrowed = (backend: string) => {
      const [gateway, route] = gatewayWith({ backendRefs: [to(backend)] });
      gateway.spec.listeners[0].hostname = 'eu.shop.test';
      route.spec.hostnames = ['*.shop.test'];
      return [gateway, route];
    };
    expect(summaries(narrowed('a'), narrowed('b'))).toEqual([
      'backend: GET http://eu.shop.test/ was 200 from default/a:80, now 200 from default/b:80',
    ]);
  });

  it('is found where a route no longer passes WebSockets on', () => {
    const onApisix = (annotations?: Record<string, string>) =>
      web(annotations).map((each) => ({ ...each, spec: { ...each.spec, ingressClassName: 'apisix' } }));
    const before = onApisix({ 'k8s.apisix.apache.org/enable-websocket': 'true' });
    expect(diff(before, onApisix(), { gateway: 'apisix' }).changes).toMatchObject([
      { kind: 'request', request: { headers: { upgrade: 'websocket' } }, settings: ['websocket (gone)'] },
    ]);
  });

  it('is found where only the order of two rules decides', () => {
    const rule = (name: string) => ({ matches: [{ headers: [{ name, value: '1' }] }], backendRefs: [to(name)] });
    const [change] = diff(gatewayWith(rule('a'), rule('b')), gatewayWith(rule('b'), rule('a'))).changes;
    expect(change.request?.headers).toEqual({ a: '1', b: '1' });
  });
});

describe('a change that no single request shows', () => {
  it('gives the exact shares of a split', () => {
    const split = (weight: string) => [...web(), canary({ [`${N}canary-weight`]: weight })];
    const [change, ...rest] = diff(split('10'), split('11')).changes;
    expect(rest).toEqual([]);
    expect(change.request).toBeUndefined();
    expect(change).toMatchObject({
      kind: 'split',
      differences: [
        {
          before: '200 from default/v2:80 (10%) or 200 from default/web:80 (90%)',
          after: '200 from default/v2:80 (11%) or 200 from default/web:80 (89%)',
        },
      ],
    });
  });

  it('gives the series that shows a limit', () => {
    const [change] = diff(web({ [`${H}rate-limit`]: '100' }), web({ [`${H}rate-limit`]: '101' })).changes;
    expect(change.summary).toBe('GET http://shop.test/: limit was 100 in 1 s, now 101 in 1 s');
    expect(change.replay).toMatchObject({ steps: [{ repeat: 101 }], before: { status: 429 }, after: { status: 200 } });
  });

  it.each([
    [`${H}timeout`, '5', '6', { responses: [{ delayMs: 5000 }] }],
    [`${N}proxy-next-upstream-tries`, '1', '2', { responses: [{ status: 500 }] }],
    [`${N}default-backend`, 'spare', 'other', { down: true }],
  ])('gives the failing backend that shows %s', (key, old, now, state) => {
    const { changes } = diff(web({ [key]: old }), web({ [key]: now }));
    expect(changes).toMatchObject([{ kind: 'failure-handling', replay: { backends: { 'default/web': state } } }]);
  });

  it('looks behind a password that no probe can know', () => {
    expect(summaries([...web(BASIC), HASHED], [...web(BASIC, { service: 'v2' }), HASHED])).toEqual([
      'backend: GET http://shop.test/, once past its checks, was 200 from default/web:80, now 200 from default/v2:80',
    ]);
  });

  it('names a setting that nothing shows, beside a change that a request does show', () => {
    const after = web({ [`${N}backend-protocol`]: 'GRPC', [`${N}upstream-vhost`]: 'a.internal' });
    const { changes } = diff(web(), after);
    expect(changes.flatMap(({ settings }) => settings)).toContainEqual(
      expect.stringMatching(/^upstream default\/web:80/),
    );
  });

  it('has an unknown effect where a Secret that cannot be seen is swapped', () => {
    const after = web({ ...BASIC, [`${N}auth-secret`]: 'others' });
    expect(diff(web(BASIC), after).changes.map(({ kind }) => kind)).toEqual(['unknown-effect']);
  });

  it('destroys the gateway where an ApigConfig is renamed', () => {
    const config = (name: string) => ({
      apiVersion: 'apig.alibabacloud.com/v1alpha1',
      kind: 'ApigConfig',
      metadata: { name },
      spec: { ingress: { local: { ingressClass: 'apig' } } },
    });
    expect(summaries([config('a'), ...web()], [config('b'), ...web()])).toEqual([
      'destroyed: ApigConfig//a is gone: deleting it destroys the gateway and its address',
    ]);
  });
});

describe('Services', () => {
  const service = (name: string) => ({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name },
    spec: { ports: [{ port: 80 }] },
  });
  const alone = { external: [] };

  it('are taken to exist where neither side holds one', () => {
    const { changes, notes } = diff(web(), web({}, { service: 'v2' }), alone);
    expect(changes).toMatchObject([{ kind: 'backend', after: { status: 200, backend: 'default/v2' } }]);
    expect(notes).toEqual([expect.stringContaining('every Service is taken to exist')]);
  });

  it('are told apart where both are missing', () => {
    expect(summaries([...web(), service('db')], [...web({}, { service: 'v2' }), service('db')], alone)).toEqual([
      'backend: GET http://shop.test/: unavailable backend was default/web:80, now default/v2:80',
    ]);
  });

  it('are named in a note where the new side lacks one', () => {
    const { changes, notes } = diff([...web(), service('web')], web(), alone);
    expect(changes).toMatchObject([{ kind: 'no-longer-served', after: { status: 503 } }]);
    expect(notes).toEqual([expect.stringMatching(/^New error: missing-service in Ingress.*no Service default\/web/)]);
  });

  it('are missed where only a policy calls them, however many routes there are', () => {
    const guarded = web({ 'k8s.apisix.apache.org/auth-uri': 'http://auth.default.svc.cluster.local/check' });
    const routes = [...guarded, ...crowd].map((each) => ({
      ...each,
      spec: { ...each.spec, ingressClassName: 'apisix' },
    }));
    const options = { external: ['Service/default/web', 'IngressClass//apisix'], gateway: 'apisix' };
    expect(summaries([...routes, service('auth')], routes, options)).toEqual([
      'no-longer-served: GET http://shop.test/ was 200 from default/web:80, now 403',
    ]);
  });
});

describe('among several gateways', () => {
  const gateways = (name: string, backend: string) => {
    const [gateway, route] = gatewayWith({ backendRefs: [to(backend)] });
    route.spec.parentRefs = [{ name }];
    return [{ ...gateway, metadata: { name } }, { ...gateway, metadata: { name: 'idle' } }, route];
  };

  it('a request names its gateway', () => {
    const [change] = diff(gateways('edge', 'a'), gateways('edge', 'b')).changes;
    expect(change.request).toEqual({ url: 'http://shop.test/', via: 'default/edge' });
    expect(change.summary).toMatch(/^GET http:\/\/shop.test\/ via default\/edge was/);
  });

  it('a gateway with two names has a replay that gives both', () => {
    const [destroyed, change] = diff(gateways('edge', 'a'), gateways('front', 'b')).changes;
    expect(destroyed.kind).toBe('destroyed');
    expect(change.request).toBeUndefined();
    expect(change.replay).toMatchObject({ steps: [{ request: { via: 'default/edge' } }], newVia: 'default/front' });
  });

  it('accepting the loss of one accepts that of no other', () => {
    const ids = diff(gateways('edge', 'a'), []).changes.map(({ id }) => id);
    expect(new Set(ids).size).toBe(2);
  });

  it("a user's request for none of them is refused", () => {
    const requests = [{ url: 'http://shop.test/', via: 'default/egde' }];
    expect(() => diff(gateways('edge', 'a'), gateways('edge', 'b'), { requests })).toThrow(
      /Did you mean "default\/edge"/,
    );
  });
});

describe('no change', () => {
  it.each([
    ['an object is renamed', web(), [ingress('site', { service: 'web' })]],
    [
      'a list is reordered and respaced',
      web({ [`${N}whitelist-source-range`]: '10.0.0.0/8,192.168.0.0/16' }),
      web({ [`${H}whitelist-source-range`]: '192.168.0.0/16, 10.0.0.0/8' }),
    ],
    [
      'weights are scaled and reordered',
      gatewayWith({ backendRefs: [to('a', 1), to('b', 2)] }),
      gatewayWith({ backendRefs: [to('b', 200), to('a', 100)] }),
    ],
    [
      'a route is added that does what its parent did',
      web(),
      [...web(), ingress('api', { path: '/api', service: 'web' })],
    ],
    ['only chance differs', web({ [`${N}affinity`]: 'cookie' }), web({ [`${N}affinity`]: 'cookie' })],
  ])('is reported where %s', (_, before, after) => {
    expect(summaries(before, after)).toEqual([]);
  });
});

describe('a report', () => {
  it('puts lost protection first, and tells one cause once', () => {
    const paths = (annotations?: Record<string, string>) => {
      const admin = ingress('admin', { path: '/a', annotations });
      admin.spec.rules.push({ ...admin.spec.rules[0], host: 'b.test' });
      return admin;
    };
    const before = [
      paths({ [`${N}whitelist-source-range`]: '10.0.0.1' }),
      ingress('api', { host: 'c.test' }),
      ...web(),
    ];
    const { changes } = diff(before, [paths(), ...web({}, { service: 'v2' })]);
    expect(changes.map(({ kind }) => kind)).toEqual(['protection-lost', 'no-longer-served', 'backend']);
    expect(changes[0].routes.toSorted()).toEqual(['b.test prefix /a', 'shop.test prefix /a']);
  });

  it('tells of a removed object once, whatever backends it led to', () => {
    const rules = ['a', 'b', 'c'].map((name) => ({
      matches: [{ path: { value: `/${name}` } }],
      backendRefs: [to(name)],
    }));
    const [gateway, route] = gatewayWith(...rules);
    expect(diff([gateway, route], [gateway]).changes).toMatchObject([{ routes: { length: 3 } }]);
  });

  it("hides a credential among the repeated headers of a user's request", () => {
    const rewriting = (path: string) => web({ [`${N}rewrite-target`]: '/$1' }, { path });
    const requests = [
      { url: 'http://shop.test/l', multiValueHeaders: { 'x-api-key': ['my-own-key'], accept: ['a', 'b'] } },
    ];
    const [change] = diff(rewriting('/([a-z]+)'), rewriting('/([a-kn-z]+)'), { requests }).changes;
    expect(change.request?.multiValueHeaders).toEqual({ 'x-api-key': ['***'], accept: ['a', 'b'] });
    expect(JSON.stringify(change)).not.toContain('my-own-key');
  });

  it('holds no credential', () => {
    const users = secret('users', { auth: 'ann:{PLAIN}hunter22' });
    const adding = (token: string) => [
      ...web({ ...BASIC, [`${H}request-header-control-add`]: `x-token ${token}` }),
      users,
    ];
    const requests = [
      { url: 'http://shop.test/?api_key=my-own-key', headers: { authorization: 'Basic YW5uOmh1bnRlcjIy' } },
    ];
    const result = diff(adding('old-token'), adding('new-token'), { requests });
    expect(result.changes).not.toEqual([]);
    const printed = JSON.stringify(result.changes) + result.toText() + result.toMarkdown();
    expect(printed).not.toMatch(/hunter22|YW5uOmh1bnRlcjIy|old-token|new-token|my-own-key/);
  });

  it('keeps text from the manifests out of its Markdown', () => {
    const adding = (value: string) => web({ [`${H}response-header-control-add`]: `x-note ${value}` });
    expect(diff(adding('a'), adding('`<b>@all')).toMarkdown()).toContain(
      '- `` GET http://shop.test/: response header x-note was "a", now "`<b>@all" ``',
    );
  });

  it("includes what only the user's own request shows", () => {
    const rewriting = (path: string) => web({ [`${N}rewrite-target`]: '/$1' }, { path });
    const [before, after] = [rewriting('/([a-z]+)'), rewriting('/([a-kn-z]+)')];
    expect(diff(before, after).changes.some(({ request }) => request?.url.endsWith('/l'))).toBe(false);
    const { changes } = diff(before, after, { requests: [{ url: 'http://shop.test/l' }] });
    expect(changes[0]).toMatchObject({ kind: 'no-longer-served', request: { url: 'http://shop.test/l' } });
  });

  it('says why an edit to an object that is refused changes nothing', () => {
    const refused = (service: string) => web({}, { path: '/a//b', service });
    expect(diff(refused('v1'), refused('v2'))).toMatchObject({
      changes: [],
      notes: [expect.stringMatching(/^Error on both sides: invalid-object in Ingress\/default\/web/)],
    });
  });

  it('is thrown by verifyUnchanged', () => {
    expect(() => diff(web(), []).verifyUnchanged()).toThrow(/was 200 from default\/web:80, now 404/);
  });
});
