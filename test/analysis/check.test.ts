import { ApiObject, Testing } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import { Check } from '../../src/analysis/check/check';
import { SynthChecks } from '../../src/analysis/synth-checks';
import { gateway, httpRoute, rule, service, shop } from '../support/http-routes';

const codesOf = (manifests, options?) => Check.fromManifests(manifests, options).findings.map(({ code }) => code);
const orphan = [gateway(), httpRoute('web', [rule('/', 'web')])];

test('a correct configuration gives no finding', () => {
  expect(Check.fromManifests(shop())).toMatchObject({ passed: true, findings: [], objectCount: 6, routeCount: 3 });
});

test('a finding names its construct, its field, its effect and its fix', () => {
  const chart = Testing.chart();
  orphan.forEach((object) => new ApiObject(chart, object.kind, object));
  expect(Check.fromChart(chart).findings).toMatchObject([
    {
      code: 'missing-service',
      severity: 'error',
      object: 'HTTPRoute/default/web',
      field: 'spec.rules[0].backendRefs[0]',
      constructPath: 'test/HTTPRoute',
      effect: expect.any(String),
      fix: expect.any(String),
    },
  ]);
});

test.each([['Service/web'], ['Service/default/web'], ['Service/default/*'], ['Service/*']])(
  '%s declares a Service that is made elsewhere',
  (reference) => expect(codesOf(orphan, { external: [reference] })).toEqual([]),
);

test('a declaration covers only its own kind and namespace', () => {
  expect(codesOf(orphan, { external: ['Secret/*', 'Service/shop/*'] })).toEqual(['missing-service']);
});

test.each([
  ['gateway.networking.k8s.io/v1', 'HTTPRoutes', ['misspelt-kind']],
  ['gateway.networking.k8s.oi/v1', 'HTTPRoute', ['misspelt-kind']],
  ['v1', 'HTTPRoute', ['misspelt-kind']],
  ['v1', 'service', ['misspelt-kind']],
  ['route.openshift.io/v1', 'Route', ['unread-route']],
  ['networking.istio.io/v1', 'Gateway', []],
  ['serving.knative.dev/v1', 'Service', []],
  ['v1', 'ServiceAccount', []],
])('an object of %s and kind %s gives %j', (apiVersion, kind, codes) => {
  expect(codesOf([...shop(), { apiVersion, kind, metadata: { name: 'other' } }])).toEqual(codes);
});

test('a waiver needs a reason, and covers only its own object', () => {
  const waiving = (name, reason) =>
    httpRoute(name, [rule(`/${name}`, 'web')], { 'cdk8s-gateway/waive.missing-service': reason });
  const { findings, waived } = Check.fromManifests([gateway(), waiving('a', 'Comes later.'), waiving('b', ' ')]);
  expect(waived).toMatchObject([{ object: 'HTTPRoute/default/a', waiver: 'Comes later.' }]);
  expect(findings.map(({ code, object }) => [code, object])).toEqual([
    ['missing-service', 'HTTPRoute/default/b'],
    ['idle-waiver', 'HTTPRoute/default/b'],
  ]);
});

describe('routes that can never win', () => {
  /** Two APISIX rules, of which the first has the higher priority. */
  function rivals(first, second, more = {}) {
    const backends = [{ serviceName: 'web', servicePort: 80 }];
    const http = [
      { name: 'first', priority: 2, match: { paths: ['/api/*'], ...first }, backends },
      { name: 'second', priority: 1, match: { paths: ['/api/*'], ...second }, backends, ...more },
    ];
    const spec = { ingressClassName: 'apisix', http };
    const route = { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixRoute', metadata: { name: 'api' }, spec };
    return [service('web'), route];
  }
  const messagesOf = (manifests) => Check.fromManifests(manifests).findings.map(({ message }) => message);
  const team = (value) => ({ exprs: [{ subject: { scope: 'Header', name: 'x-team' }, op: 'Equal', value }] });

  test('are reported with a request that shows it, and the protection that is lost', () => {
    const plugins = [{ name: 'ip-restriction', enable: true, config: { whitelist: ['10.0.0.0/8'] } }];
    expect(messagesOf(rivals({}, team('red'), { plugins }))).toEqual([
      expect.stringMatching(/can never win: GET http:\S+\/api\/ with x-team: red goes to .*has no ip-restriction$/),
    ]);
    expect(codesOf(rivals({ methods: ['GET', 'POST'] }, { methods: ['POST'] }))).toEqual(['shadowed-route']);
  });

  test('fail synth', () => {
    const chart = Testing.chart();
    rivals({}, {}).forEach((object) => new ApiObject(chart, object.kind, object));
    SynthChecks.enable(chart);
    expect(() => Testing.synth(chart)).toThrow('shadowed-route');
  });

  test("are told once where the reader knows the gateway's own reason", () => {
    expect(messagesOf([...shop(), httpRoute('web-v2', [rule('/', 'web')])])).toEqual([
      expect.stringMatching(/comes first; try GET http:\/\/shop.example.com\/$/),
    ]);
  });

  test.each([
    ['a longer prefix', {}, { paths: ['/api/v1/*'] }],
    ['a prefix behind an exact path', { paths: ['/api/'] }, {}],
    ['any method behind the usual ones', { methods: ['GET', 'POST', 'PUT', 'DELETE'] }, {}],
    ['one more method on a path that is sent encoded', { paths: ['/é', '/*'], methods: ['GET'] }, { paths: ['/é'] }],
    ['one more method', { methods: ['GET'] }, { methods: ['GET', 'POST'] }],
    ['another value of a header', team('red'), team('blue')],
    ['a path that one rule covers twice', { paths: ['/a', '/a*'] }, {}],
  ])('%s is not one', (_, first, second) => {
    expect(codesOf(rivals(first, second))).toEqual([]);
  });

  test('a path that one rule lists twice is refused by APISIX, whose schema wants unique ones', () => {
    expect(codesOf(rivals({ paths: ['/a', '/a'] }, {}))).toEqual(['resource-refused']);
  });
});

describe('the metadata of an Ingress', () => {
  function ingressWith(metadata, ingressClassName = 'apig') {
    const backend = { service: { name: 'web', port: { number: 80 } } };
    const spec = { ingressClassName, rules: [{ http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] };
    return {
      apiVersion: 'networking.k8s.io/v1',
      kind: 'Ingress',
      metadata: { name: 'web', ...metadata },
      spec,
    };
  }
  const findingsOf = (metadata, className?) =>
    Check.fromManifests([service('web'), ingressWith(metadata, className)]).findings;

  test.each([
    [{ annotation: {} }, 'Did you mean "annotations"?'],
    [{ annotations: { 'nginx.ingress.kubernetes.io/auth type': 'basic' } }, 'each key must be'],
    [{ annotations: { note: 'é'.repeat(140_000) } }, '256 KiB'],
    [{ labels: { chart: 'shop-1.0+5' } }, 'labels.chart: must be'],
  ])('is refused as an API server refuses it: %#', (metadata, text) => {
    expect(findingsOf(metadata)).toMatchObject([{ code: 'invalid-object', message: expect.stringContaining(text) }]);
  });

  test('that makes it a canary with no rule is warned of', () => {
    const annotations = { 'nginx.ingress.kubernetes.io/canary': 'true' };
    const manifests = [service('web'), ingressWith({}), ingressWith({ name: 'next', annotations })];
    expect(codesOf(manifests)).toEqual(['apig-unused-setting']);
  });

  test('may hold what a server adds', () => {
    expect(findingsOf({ uid: 'u', generation: 2, managedFields: [{}], labels: { 'a.io/B_c': '' } })).toEqual([]);
  });

  test.each([
    'traefik.ingress.kubernetes.io/router.middlewares',
    'alb.ingress.kubernetes.io/inbound-cidrs',
    'konghq.com/plugins',
    'haproxy.org/allow-list',
  ])('loses the protection of %s on both gateways', (key) => {
    for (const name of ['apig', 'apisix']) {
      expect(findingsOf({ annotations: { [key]: 'x' } }, name)).toMatchObject([{ severity: 'error' }]);
    }
  });
});
