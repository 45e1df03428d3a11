import { describe, expect, test } from 'vitest';
import { backend, gatewayRoute, read, route, v1alpha1, v2 } from './objects';

const bystander = route('other', { backends: [backend('next')] });
const upstream = (spec: object) => [route('bad'), v2('ApisixUpstream', 'web', spec)];
const backendPolicy = (name: string, spec: object) =>
  v1alpha1('BackendTrafficPolicy', name, { targetRefs: [{ group: '', kind: 'Service', name: 'web' }], ...spec });
const policed = (spec: object) => [gatewayRoute('HTTPRoute', 'bad', ['web']), backendPolicy('policy', spec)];
const consumer = (name?: string) =>
  v1alpha1('Consumer', 'ann', {
    gatewayRef: { name: 'edge' },
    credentials: [{ type: 'key-auth', name, config: { key: 'one' } }],
  });

describe('a fault that stops the sync leaves no answer clean, even for other routes', () => {
  test.each([
    ['probe headers', upstream({ healthCheck: { active: { requestHeaders: ['x: y'] } } })],
    ["a policy's probe headers", policed({ healthCheck: { active: { requestHeaders: ['x: y'] } } })],
    ['a fraction of a second', upstream({ timeout: { send: '500ms' } })],
    ['a timeout of 0s', policed({ timeout: { connect: '0s' } })],
    ['negative retries', policed({ retries: -1 })],
    ['a status below 200', upstream({ healthCheck: { active: {}, passive: { healthy: { httpCodes: [101] } } } })],
    ['a credential with no name', [consumer()]],
    ['no match', [route('bad', { match: undefined })]],
    ['no paths', [route('bad', { match: { paths: [] } })]],
    ['a method in lower case', [route('bad', { match: { paths: ['/'], methods: ['get'] } })]],
    ['a negative weight', [route('bad', { backends: [backend('web', { weight: -1 })] })]],
  ])('%s', (_, objects) => {
    const { findings, send } = read([bystander, ...objects]);
    expect(findings).toContainEqual(expect.objectContaining({ code: 'sync-refused', severity: 'error' }));
    expect(send('/other').notModelled).toEqual([expect.stringContaining('sync is refused')]);
  });

  test('a duration that Go cannot read, even in an object of another class', () => {
    const { send } = read([bystander, v2('ApisixUpstream', 'x', { ingressClassName: 'y', timeout: { read: '1d' } })]);
    expect(send('/other').notModelled).toEqual([expect.stringContaining('ApisixUpstream/default/x')]);
  });
});

test('a fault that never reaches the sync is reported, and spoils no answer', () => {
  const unused = v2('ApisixUpstream', 'unused', { timeout: { read: '500ms' } });
  const dropped = route('bad', { match: { paths: [], remoteAddrs: ['nowhere'] } });
  const { codes, send } = read([bystander, unused, dropped]);
  expect(codes.filter((code) => code === 'sync-refused')).toHaveLength(2);
  expect(send('/other')).toMatchObject({ status: 200, notModelled: [] });
});

describe('in standalone mode', () => {
  const splits = ['a', 'b'].map((name) => gatewayRoute('HTTPRoute', name, ['web', 'next'], { hostnames: [name] }));
  test.each([
    ['a refused resource stops the sync', upstream({ loadbalancer: { type: 'chash' } }), 1],
    ['an invalid plugin config stops it', [route('bad', { plugins: [{ name: 'limit-count' }] })], 1],
    ['one later backend in two splits stops it', splits, 1],
    ['an unknown plugin does not', [route('bad', { plugins: [{ name: 'no-such-plugin' }] })], 0],
  ])('%s', (_, objects, doubts) => {
    const all = [bystander, ...objects];
    expect(read(all).send('/other').notModelled).toEqual([]);
    expect(read(all, { apisix: { standalone: true } }).send('/other').notModelled).toHaveLength(doubts);
  });
});

describe('what the manifests leave to chance is not modelled', () => {
  const globalRule = (name: string, header: string) =>
    v2('ApisixGlobalRule', name, { plugins: [{ name: 'request-id', config: { header_name: header } }] });
  const namesake = v2('ApisixConsumer', 'ann', { authParameter: { keyAuth: { value: { key: 'two' } } } });

  test.each([
    ['two settings of one global plugin', [bystander, globalRule('a', 'X-A'), globalRule('b', 'X-B')]],
    ['a Consumer and an ApisixConsumer of one name', [bystander, consumer('main'), namesake]],
    ['two policies for one Service', [...policed({ retries: 1 }), backendPolicy('second', { retries: 2 })]],
  ])('%s', (_, objects) => {
    expect(read(objects).send('/other').notModelled).toEqual([expect.stringContaining('which of')]);
  });

  test('the same global plugin twice leaves nothing to chance', () => {
    const { codes, send } = read([bystander, globalRule('a', 'X-A'), globalRule('b', 'X-A')]);
    expect([codes, send('/other').notModelled]).toEqual([[], []]);
  });
});

test('the plugins of an ApisixPluginConfig that is made elsewhere are not modelled', () => {
  const external = ['Service/web', 'ApisixPluginConfig/shared'];
  const { send } = read([route('shop', { plugin_config_name: 'shared' })], { external });
  expect(send('/shop').notModelled).toEqual([expect.stringContaining('default/shared')]);
});

test("a Secret's keys are plain data, and its values are in no finding", () => {
  const secrets = { 'default/values': { '__proto__.polluted': 'yes', status_code: 'hunter2' } };
  const { findings, codes } = read([route('shop', { plugins: [{ name: 'response-rewrite', secretRef: 'values' }] })], {
    secrets,
  });
  expect(codes).toContain('invalid-plugin-config');
  expect(JSON.stringify(findings)).not.toContain('hunter2');
  expect({}).not.toHaveProperty('polluted');
});
