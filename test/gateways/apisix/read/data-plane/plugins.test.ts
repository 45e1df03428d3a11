import { describe, expect, it } from 'vitest';
import { apisix, ApisixPlugin, Check, Diff, DiffSide, Simulator } from '../../../../../src';

const OPTIONS = { gateway: 'apisix', external: ['Service/default/web', 'Secret/default/unseen'] };
const URL = 'http://api.example.com/';

function object(kind: string, name: string, spec: object, annotations = {}) {
  const metadata = { name, annotations };
  return { apiVersion: 'apisix.apache.org/v2', kind, metadata, spec: { ingressClassName: 'apisix', ...spec } };
}

function route(plugins: object[], match = {}, annotations = {}) {
  const backends = [{ serviceName: 'web', servicePort: 80 }];
  const rule = { name: 'web', match: { paths: ['/*'], ...match }, backends, plugins };
  return object('ApisixRoute', 'app', { http: [rule] }, annotations);
}

const send = (manifests: object[], request = {}) =>
  Simulator.fromManifests(manifests, OPTIONS).send({ url: URL, ...request });
const changesBetween = (before: object[], after: object[]) =>
  Diff.between(DiffSide.fromManifests(before, OPTIONS), DiffSide.fromManifests(after, OPTIONS)).changes;
const findingsOf = (...manifests: object[]) => Check.fromManifests(manifests, OPTIONS).findings;

describe('what cannot be evaluated', () => {
  it.each([
    ['openid-connect', { name: 'openid-connect' }],
    ['gzip', { name: 'gzip' }],
    ['pre_function', { name: 'cors', config: { _meta: { pre_function: 'return function() end' } } }],
    ['$env://', { name: 'csrf', config: { key: '$env://KEY' } }],
    ['default/unseen', { name: 'csrf', secretRef: 'unseen' }],
    ['request_time', { name: 'proxy-rewrite', config: { headers: { 'x-took': '$request_time' } } }],
    ['(?R', { name: 'uri-blocker', config: { block_rules: ['a(?R)'] } }],
  ])('%s is reported, by a check and by a request', (word, plugin) => {
    expect(send([route([plugin])]).notModelled).toEqual([expect.stringContaining(word)]);
    expect(findingsOf(route([plugin])).map(({ code }) => code)).toEqual(['not-modelled']);
  });

  it('does not bear on a request that is answered before its phase', () => {
    expect(send([route([{ name: 'key-auth' }, { name: 'opa' }])])).toMatchObject({ status: 401, notModelled: [] });
  });

  it('includes a key that may be in an unseen Secret, but not the lack of any key', () => {
    const consumer = object('ApisixConsumer', 'ann', { authParameter: { keyAuth: { secretRef: { name: 'unseen' } } } });
    const manifests = [route([{ name: 'key-auth' }]), consumer];
    expect(send(manifests, { headers: { apikey: 'guess' } }).notModelled).toHaveLength(1);
    expect(send(manifests)).toMatchObject({ status: 401, notModelled: [] });
  });

  it("includes an operator's own plugin, once its name is waived", () => {
    const waiver = { 'cdk8s-gateway/waive.unknown-plugin': 'ours' };
    expect(send([route([{ name: 'acme' }])]).status).toBe(404);
    expect(send([route([{ name: 'acme' }], {}, waiver)]).notModelled).toHaveLength(1);
  });
});

describe('a config that APISIX refuses', () => {
  it.each([
    ['cors', { allow_credential: true }, 'beside allow_credential'],
    ['ip-restriction', { whitelist: ['10.0.0.0/33'] }, 'whitelist[0] must be an IP address'],
    ['limit-count', { count: 1 }, 'count and time_window'],
    ['limit-count', { count: 0, time_window: 1, redis_password: '$env://PASSWORD' }, 'count must be at least 1'],
    ['limit-req', { rate: 1, burst: 0, key: 'host', policy: 'redis' }, 'redis_host'],
    ['proxy-rewrite', { regex_uri: ['^/(a', '/'] }, 'not a regular expression'],
    ['proxy-rewrite', { regex_uri: ['^/a', '/$host'] }, 'cannot hold a variable'],
    ['response-rewrite', { headers: { add: ['Link: https://a.example'] } }, 'headers.add[0]'],
    ['proxy-rewrite', { headers: { 'x team': 'a' } }, 'no space or colon'],
    ['proxy-rewrite', { headers: { 'x-city': 'Zürich' } }, 'printable ASCII'],
    ['proxy-rewrite', { headers: { 'x-team': ['a', 'b'] } }, 'a string or a number'],
    ['proxy-rewrite', { headers: { set: { 'x-a': 'a' }, 'x-b': 'b' } }, 'beside add, set or remove'],
    ['response-rewrite', { headers: { '': 'a' } }, 'empty name'],
    ['response-rewrite', { headers: { 'x-a': 'a', 'x-b': true } }, 'a string or a number'],
    ['response-rewrite', { filters: [{ regex: 'a', replace: 'b', options: 'g' }] }, 'filters[0].options'],
    ['proxy-cache', { cache_strategy: 'memory' }, 'memory_cache'],
    ['multi-auth', { auth_plugins: [{ 'key-auth': {} }, { cors: {} }] }, 'not an authentication plugin'],
    ['request-validation', { body_schema: { type: 'text' } }, 'body_schema'],
    ['key-auth', { _meta: { disabled: true } }, 'Did you mean "disable"?'],
  ])('%s %j', (name, config, words) => {
    const errors = findingsOf(route([{ name, config }])).filter(({ code }) => code === 'invalid-plugin-config');
    expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
  });
});

describe('a credential in a condition', () => {
  const guarded = (value: string) =>
    route([], { exprs: [{ subject: { scope: 'Header', name: 'X-Token' }, op: 'Equal', value }] });

  it('is not printed', () => {
    const explanation = Simulator.fromManifests([guarded('first-token')], OPTIONS).explain({ url: URL });
    expect(explanation).toContain('header x-token');
    expect(explanation).not.toContain('first-token');
  });

  it('still counts as a change', () => {
    expect(changesBetween([guarded('first-token')], [guarded('other-token')])).not.toEqual([]);
  });
});

describe('the probes of an authentication plugin', () => {
  it.each([
    ['key-auth', { keyAuth: { value: { key: 'ann-key' } } }],
    ['basic-auth', { basicAuth: { value: { username: 'ann', password: 'ann-password' } } }],
    ['jwt-auth', { jwtAuth: { value: { key: 'ann', secret: 'ann-secret' } } }],
    ['hmac-auth', { hmacAuth: { value: { key_id: 'ann', secret_key: 'ann-secret' } } }],
  ])('%s show that a removed consumer loses access', (name, authParameter) => {
    const after = [route([{ name }])];
    const changes = changesBetween([...after, object('ApisixConsumer', 'ann', { authParameter })], after);
    expect(changes.map((change) => [change.before?.status, change.after?.status])).toContainEqual([200, 401]);
  });
});

describe('ApisixPlugin', () => {
  it("writes a config in APISIX's spelling, which then takes effect", () => {
    const { name, config } = ApisixPlugin.limitCount({
      count: 1,
      timeWindow: 60,
      rejectedCode: 429,
      keyType: apisix.LimitCountConfigKeyType.CONSTANT,
      meta: { errorResponse: 'slow down' },
    });
    expect(config).toMatchObject({ time_window: 60, key_type: 'constant', _meta: { error_response: 'slow down' } });
    const simulator = Simulator.fromManifests([route([{ name, config }])], OPTIONS);
    expect([simulator.send({ url: URL }).status, simulator.send({ url: URL }).body]).toEqual([200, 'slow down']);
  });

  it('keeps the names of headers and of nested plugins', () => {
    expect(ApisixPlugin.proxyRewrite({ headers: { set: { 'X-Env': 'a' } } }).config).toEqual({
      headers: { set: { 'X-Env': 'a' } },
    });
    expect(
      ApisixPlugin.multiAuth({ authPlugins: [{ keyAuth: { hideCredentials: true } }, { jwtAuth: {} }] }).config,
    ).toEqual({ auth_plugins: [{ 'key-auth': { hide_credentials: true } }, { 'jwt-auth': {} }] });
  });

  it("refuses a prop in APISIX's spelling, and names the right one", () => {
    expect(() => ApisixPlugin.cors({ max_age: 1 } as any)).toThrow('"maxAge"');
  });
});
