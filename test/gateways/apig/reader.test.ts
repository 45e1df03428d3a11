import { describe, expect, test } from 'vitest';
import { Check, Simulator } from '../../../src';
import { HOST, HTTP } from './shop';

const N = 'nginx.ingress.kubernetes.io';
const H = 'higress.ingress.kubernetes.io';
const backend = { service: { name: 'web', port: { number: 80 } } };
const options = { gateway: 'apig', external: ['Service/default/web'] };

function ingress(annotations: object = {}, { name = 'web', host = HOST, path = '/', spec = {} } = {}) {
  const rules = [{ host, http: { paths: [{ path, pathType: 'ImplementationSpecific', backend }] } }];
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name, annotations },
    spec: { ingressClassName: 'apig', rules, ...spec },
  };
}

const config = (spec: object) => ({
  apiVersion: 'apig.alibabacloud.com/v1alpha1',
  kind: 'ApigConfig',
  metadata: { name: 'shop' },
  spec,
});
const findingsOf = (...manifests: object[]) => Check.fromManifests(manifests, options).findings;
const codesOf = (...manifests: object[]) => findingsOf(...manifests).map(({ code }) => code);
const isModelled = (manifests: object[], url = HTTP) =>
  Simulator.fromManifests(manifests, options).send({ url }).notModelled.length === 0;

describe('what cannot be evaluated', () => {
  test.each([
    { [`${H}/request-header-control-add`]: 'x-env: test' },
    { [`${H}/response-header-control-add`]: 'x-time %START_TIME%' },
    { [`${H}/route-limit-rps`]: '0' },
    {
      [`${H}/rate-limit`]: '1',
      [`${H}/rate-limit-fallback-redirect-url`]: HTTP,
      [`${H}/rate-limit-fallback-custom-response-code`]: '503',
    },
    { [`${N}/permanent-redirect`]: HTTP, [`${N}/permanent-redirect-code`]: '304' },
    { [`${N}/rewrite-target`]: '/$1' },
    { [`${N}/auth-type`]: 'basic', [`${N}/auth-secret`]: 'absent' },
    { [`${N}/load-balance`]: 'mcp-sse' },
    { 'higress.io/wasmplugin': '{}' },
  ])('%j marks its own route only, and is reported', (annotations) => {
    const manifests = [ingress(annotations), ingress({}, { name: 'plain', path: '/plain' })];
    expect([isModelled(manifests), isModelled(manifests, `${HTTP}/plain`)]).toEqual([false, true]);
    expect(codesOf(...manifests)).toContain('not-modelled');
  });

  test.each([
    [{ [`${N}/use-regex`]: 'true' }, '/(?=a)'],
    [{ [`${H}/request-header-control-add`]: 'x-share 50%' }, '/a'],
  ])('%j on %s marks all of its host, and no other', (annotations, path) => {
    const manifests = [
      ingress(annotations, { path }),
      ingress({}, { name: 'b', path: '/b' }),
      ingress({}, { name: 'c', host: 'c.example.com' }),
    ];
    expect([`${HTTP}/b`, `${HTTP}/none`, 'http://c.example.com'].map((url) => isModelled(manifests, url))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.each([
    [{}, [false, false]],
    [{ defaultConfigDisable: true }, [true, true]],
    [{ defaultConfigDisable: true, matchRules: [{ ingress: ['default/web'] }] }, [false, true]],
    [{ defaultConfigDisable: true, matchRules: [{ domain: ['*.example.org'] }] }, [true, false]],
  ])('a WasmPlugin with %j marks the routes that it reaches', (spec, expected) => {
    const plugin = {
      apiVersion: 'extensions.higress.io/v1alpha1',
      kind: 'WasmPlugin',
      metadata: { name: 'auth' },
      spec,
    };
    const manifests = [plugin, ingress(), ingress({}, { name: 'b', host: 'b.example.org' })];
    expect([HTTP, 'http://b.example.org'].map((url) => isModelled(manifests, url))).toEqual(expected);
  });
});

describe('verdicts', () => {
  test.each([
    [`${N}/whitelist-source-rnage`, '10.0.0.0/8', /Did you mean "whitelist-source-range"/],
    ['ngnix.ingress.kubernetes.io/whitelist-source-range', '10.0.0.0/8', /does not read its prefix/],
    ['k8s.apisix.apache.org/allowlist-source-range', '10.0.0.0/8', /does not read its prefix/],
    [`${N}/whitelist-source-range`, '10.0.0.0/8;192.0.2.0/24', /everyone is admitted/],
    [`${N}/rate-limit`, '5', /read only as higress/],
    [`${H}/rate-limit`, '5/s', /whole number/],
    [`${N}/auth-type`, 'basic', /without auth-secret/],
    [`${N}/auth-type`, 'basic\n', /one of basic/],
  ])('%s: %j is lost protection', (key, value, message) => {
    expect(findingsOf(ingress({ [key]: value }))).toMatchObject([
      { code: 'apig-lost-protection', message: expect.stringMatching(message) },
    ]);
  });

  test('a guard on a canary alone, or beside spec.defaultBackend, is lost protection', () => {
    const guard = { [`${H}/rate-limit`]: '5' };
    expect(
      codesOf(ingress(), ingress({ [`${N}/canary`]: 'true', [`${N}/canary-weight`]: '5', ...guard }, { name: 'next' })),
    ).toEqual(['apig-lost-protection']);
    expect(codesOf(ingress(guard, { path: '/a', spec: { defaultBackend: backend } }))).toEqual([
      'apig-lost-protection',
    ]);
  });

  test("an instance's deny list beside its allow list is lost protection", () => {
    const ipAccessControl = { whitelist: ['10.0.0.0/8'], blacklist: ['192.0.2.1'] };
    expect(codesOf(config({ global: { ipAccessControl } }), ingress())).toContain('apig-lost-protection');
  });

  test("other tools' annotations get none, and odd names are plain text", () => {
    expect(codesOf(ingress({ 'cert-manager.io/cluster-issuer': 'acme', 'example.com/timeout': '5s' }))).toEqual([]);
    expect(codesOf(ingress({ [`${N}/constructor`]: 'x' }))).toEqual(['apig-unknown-annotation']);
  });
});

test("an older Ingress's unknown algorithm still supplies its Service's settings", () => {
  const manifests = [
    ingress({ [`${N}/load-balance`]: 'ewma' }, { name: 'a', path: '/a' }),
    ingress({ [`${N}/affinity`]: 'cookie' }),
  ];
  Simulator.fromManifests(manifests, options).verify({ url: HTTP }, { status: 200, absentHeaders: ['set-cookie'] });
});

test('a subset does not reach spec.defaultBackend', () => {
  const manifests = [ingress({ [`${H}/service-subset`]: 'base' }, { path: '/a', spec: { defaultBackend: backend } })];
  const pods = [{ name: 'old' }, { name: 'new', labels: { 'opensergo.io/canary-gray': 'gray' } }];
  const simulator = Simulator.fromManifests(manifests, { backends: { 'default/web': { pods } } });
  simulator.verifyMany({ url: `${HTTP}/a` }, 4, { pod: 'old' });
  simulator.verifyMany({ url: HTTP }, 4, { distinctPods: 2 });
});

test("an instance that watches Gateway API serves HTTPRoutes, behind the instance's IP list", () => {
  const apiVersion = 'gateway.networking.k8s.io/v1';
  const manifests = [
    config({ gatewayAPI: { local: { enable: true } }, global: { ipAccessControl: { blacklist: ['192.0.2.1'] } } }),
    {
      apiVersion,
      kind: 'Gateway',
      metadata: { name: 'edge' },
      spec: { gatewayClassName: 'apig', listeners: [{ name: 'http', protocol: 'HTTP', port: 80 }] },
    },
    {
      apiVersion,
      kind: 'HTTPRoute',
      metadata: { name: 'web' },
      spec: { parentRefs: [{ name: 'edge' }], rules: [{ backendRefs: [{ name: 'web', port: 80 }] }] },
    },
  ];
  const simulator = Simulator.fromManifests(manifests, options);
  simulator.verify({ url: HTTP }, { backend: 'default/web' });
  simulator.verify({ url: HTTP, clientIp: '192.0.2.1' }, { status: 403 });
});
