import { describe, expect, test } from 'vitest';
import { Check } from '../../../../src/analysis/check/check';
import { Simulator } from '../../../../src/simulator/simulator';
import {
  BACKENDS,
  BODY_EVENTS,
  extension,
  gateway,
  object,
  ORDERS,
  product,
  route,
  script,
  section,
  simulate,
  spikeArrest,
  step,
  template,
} from './manifests';

const check = (objects: unknown[]) =>
  Check.fromManifests([gateway(), route(), ...objects], { backends: BACKENDS }).findings;
const codesOf = (objects: unknown[]) => [...new Set(check(objects).map(({ code }) => code))];
const gke = (kind: string, spec: object) => object(kind, 'policy', spec, 'networking.gke.io/v1');
const TAGGING = "context.setVariable('request.header.x-tag', 'yes');";

describe("the spellings of Google's reference", () => {
  test('the kind JavaScript, in a flat template', () => {
    const policy = { ...script(TAGGING), kind: 'JavaScript' };
    policy.spec.mode = 'ProxyResponse';
    const objects = [
      extension(),
      ...template([policy], [{ policies: [step(policy)], condition: 'request.verb = "GET"' }]),
    ];
    expect(simulate(objects).send({ url: ORDERS }).upstream?.headers['x-tag']).toBe('yes');
    expect(codesOf(objects)).toEqual(['apigee-unverified-spelling']);
  });

  test.each([
    {
      httpTargetConnection: { url: 'http://risk.example.com', timeout: 50, properties: { 'success.codes': '404' } },
      Response: 'r',
    },
    { request: { url: 'http://risk.example.com', properties: { 'success.codes': '404' } }, response: 'r', timeout: 50 },
  ])('a callout, form %#', (spec) => {
    const objects = [extension(), ...template([object('ServiceCallout', 'risk', spec)])];
    const responses = [{ status: 404 }, { status: 200 }, { status: 404, delayMs: 60 }];
    const { results } = simulate(objects, { backends: { ...BACKENDS, 'risk.example.com': { responses } } }).sendMany(
      { url: ORDERS },
      3,
    );
    expect(results.map(({ status }) => status)).toEqual([200, 500, 500]);
    expect(codesOf(objects)).toEqual(['apigee-unverified-spelling']);
  });

  test.each([
    [{ value: 'orders', useTargetUrl: true }, 'orders'],
    [{ ref: 'unset', useTargetUrl: true }, ORDERS],
  ])('capitals in a token policy for the audience %j', (Audience, aud) => {
    const setActions = [{ Authentication: { GoogleIDToken: { Audience, IncludeEmail: true } } }];
    const objects = [
      extension(),
      ...template([object('AssignMessage', 'token', { assignTo: { type: 'request' }, setActions })]),
    ];
    objects.at(-1).spec.serviceAccount = 'edge@example.com';
    const claims = simulate(objects)
      .verify({ url: `${ORDERS}?a=1` }, { status: 200 })
      .upstream!.headers.authorization.split('.')[1];
    expect(JSON.parse(Buffer.from(claims, 'base64url').toString())).toMatchObject({
      aud,
      email: 'edge@example.com',
    });
    expect(codesOf(objects)).toEqual(['apigee-unverified-spelling']);
  });

  test('bare values in a cache', () => {
    const cache = object('ResponseCache', 'cache', {
      cacheKey: { fragments: { ref: 'request.uri' } },
      cacheExpiry: { timeoutInSeconds: 60 },
    });
    const sections = [section('REQUEST', [cache]), section('RESPONSE', [cache])];
    const objects = [extension({ supportedEvents: BODY_EVENTS }), ...template([cache], sections)];
    expect(
      simulate(objects)
        .sendMany({ url: ORDERS }, 2)
        .results.map(({ attempts }) => attempts),
    ).toEqual([1, 0]);
    expect(codesOf(objects)).toEqual(['apigee-unverified-spelling']);
  });
});

describe('what is not modelled', () => {
  const withPolicy = (kind: string, spec: object) => [extension(), ...template([object(kind, 'policy', spec)])];
  const targetRef = { group: '', kind: 'Service', name: 'orders' };
  const requestHeaderModifier = { set: [{ name: 'x-region', value: '{client_region}' }] };
  const setActions = [{ authentication: { googleAccessToken: { scopes: [] } } }];
  const bound = template([script('')]);

  test.each([
    ['OAuthV2', withPolicy('OAuthV2', { operation: 'VerifyAccessToken' })],
    ['made outside', withPolicy('KVM', { mapName: { value: 'm' }, get: [{ assignTo: 'a', keys: [] }] })],
    ['literal or a variable', withPolicy('KVM', { delete: [{ keys: [{ value: 'request.header.a' }] }] })],
    ['would refuse', withPolicy('AssignMessage', { setActions })],
    [
      'would refuse',
      withPolicy('OASValidation', { openApiSpec: 'openapi: 3.0.0\npaths: { /: { $ref: /etc/passwd } }' }),
    ],
    [
      'would refuse',
      withPolicy('OASValidation', { openApiSpec: "openapi: 3.0.0\npaths: { /: { $ref: '#/paths/~1' } }" }),
    ],
    ['would refuse', withPolicy('OASValidation', { openApiSpec: '&a [*a' })],
    ['spec.messageWeight', withPolicy('SpikeArrest', { peakMessageRate: { value: '1ps' }, messageWeight: {} })],
    ['setActions[0].queryParams', withPolicy('AssignMessage', { setActions: [{ headers: [], queryParams: [] }] })],
    ['does not seem valid', withPolicy('AssignMessage', { addActions: [{ headers: [] }] })],
    ['does not seem valid', withPolicy('JavaScript', { timeLimit: 200 })],
    ['createNew', withPolicy('AssignMessage', { AssignTo: { createNew: true }, setActions: [] })],
    ['REQUEST_BODY', [extension(), ...template([script('print(request.content);')])]],
    ['two extensions', [extension(), { ...extension(), metadata: { name: 'other' } }]],
    ['two templates', [extension(), ...bound, { ...bound.at(-1), metadata: { name: 'other' } }]],
    ['gke-l7-gxlb', [gateway('gke-l7-gxlb'), extension()]],
    ['istio', [gateway('istio'), extension()]],
    ['Cloud Armor', [gke('GCPBackendPolicy', { targetRef, default: { securityPolicy: 'armor' } })]],
    [
      'client_region',
      [
        route('more', 'api.example.com', '/orders', {
          filters: [{ type: 'RequestHeaderModifier', requestHeaderModifier }],
        }),
      ],
    ],
    ['method match', [route('more', 'api.example.com', '/', { matches: [{ method: 'GET' }] })]],
  ])('%s (%#) shows in the result and in the findings', (what, objects) => {
    expect(simulate(objects).send({ url: ORDERS }).notModelled.join()).toContain(what);
    expect(codesOf(objects)).toContain('not-modelled');
  });

  test('a bearer token with no key, and a product with no operation', () => {
    const apps = [{ name: 'app', key: 'k', products: ['empty'] }];
    const sim = simulate([extension({ defaultSecurityEnabled: true }), product('empty', [])[0]], { apps });
    expect(sim.send({ url: ORDERS, headers: { authorization: 'Bearer a' } }).notModelled).toEqual([
      'an OAuth access token',
    ]);
    expect(sim.send({ url: ORDERS, headers: { 'x-api-key': 'k' } }).notModelled.join()).toContain('no operation');
  });

  test('a step is not, until a request reaches it', () => {
    const policy = object('GenerateJWT', 'jwt', {});
    const sim = simulate([extension(), ...template([policy], [section('REQUEST', [policy], 'request.verb = "PUT"')])]);
    expect(['GET', 'PUT'].map((method) => sim.send({ url: ORDERS, method }).notModelled.length)).toEqual([0, 1]);
  });
});

test('with no defaultSecurityEnabled, keys are checked', () => {
  const { defaultSecurityEnabled: _, ...spec } = extension().spec;
  const objects = [{ ...extension(), spec }];
  expect(simulate(objects).send({ url: ORDERS }).status).toBe(401);
  expect(codesOf(objects)).toEqual(['apigee-unverified-spelling']);
});

test('on a multi-cluster class a ServiceImport is no mistake, and a method match still is', () => {
  const backendRefs = [{ group: 'net.gke.io', kind: 'ServiceImport', name: 'orders', port: 80 }];
  const codesWith = (rule: object) =>
    codesOf([gateway('gke-l7-rilb-mc'), route('more', 'api.example.com', '/more', { backendRefs, ...rule })]);
  expect(codesWith({})).not.toContain('gke-unsupported-feature');
  expect(codesWith({ matches: [{ method: 'GET' }] })).toContain('gke-unsupported-feature');
});

test('an internal and an external Gateway cannot share a region', () => {
  const codesIn = (location: string) =>
    codesOf([
      { ...gateway('gke-l7-rilb'), metadata: { name: 'inner' } },
      { ...gateway('gke-l7-regional-external-managed'), metadata: { name: 'outer' } },
      extension({ location: 'us-east1', targetRef: { kind: 'Gateway', name: 'inner' } }),
      { ...extension({ location, targetRef: { kind: 'Gateway', name: 'outer' } }), metadata: { name: 'outer' } },
    ]);
  expect([codesIn('us-east1'), codesIn('us-west1')]).toEqual([['apigee-invalid-extension'], []]);
});

describe('references', () => {
  test('one that misses says where its namesake is', () => {
    const [finding] = check([{ ...extension(), metadata: { name: 'edge', namespace: 'apim' } }]);
    expect(finding.message).toContain('there is no Gateway apim/public; there is one in the namespace default');
  });

  test('a template that lists a missing policy runs none', () => {
    const objects = [extension(), ...template([spikeArrest('gone'), script(TAGGING)]).slice(1)];
    expect(simulate(objects).send({ url: ORDERS }).upstream?.headers).not.toHaveProperty('x-tag');
    expect(codesOf(objects)).toEqual(['apigee-unresolved-ref']);
  });

  test('a Gateway that is made elsewhere is protected too', () => {
    const objects = [route(), extension({ defaultSecurityEnabled: true })];
    const sim = Simulator.fromManifests(objects, { backends: BACKENDS, external: ['Gateway/default/public'] });
    expect(sim.send({ url: ORDERS })).toMatchObject({ status: 401, notModelled: [] });
  });

  test("a backend service's chains share its template and its counters", () => {
    const chain = (name: string) => ({
      name,
      matchCondition: { celExpressions: [{ celMatcher: `request.path.startsWith('/${name}')` }] },
      extensions: [
        {
          name: 'apigee',
          backendRef: { group: 'apim.googleapis.com', kind: 'ApigeeBackendService', name: 'edge' },
          metadata: { 'apigee-extension-processor': 'edge' },
          supportedEvents: ['RequestHeaders'],
        },
      ],
    });
    const targetRefs = [{ group: 'gateway.networking.k8s.io', kind: 'Gateway', name: 'public' }];
    const objects = [
      object('ApigeeBackendService', 'edge', { defaultSecurityEnabled: false, locations: [] }),
      gke('GCPTrafficExtension', { targetRefs, extensionChains: [chain('a'), chain('b')] }),
      ...template([spikeArrest('burst')]),
    ];
    const sim = simulate(objects);
    expect(['a', 'b', 'c'].map((path) => sim.send({ url: `http://api.example.com/${path}` }).status)).toEqual([
      200, 429, 200,
    ]);
    expect(check(objects)).toEqual([]);
  });
});

test("a cached response does not carry another client's CORS headers", () => {
  const cache = object('ResponseCache', 'cache', {
    cacheKey: { fragments: [{ ref: 'request.uri' }] },
    cacheExpiry: { timeoutInSeconds: { value: '60' } },
  });
  const filters = [{ type: 'CORS', cors: { allowOrigins: ['https://a.example.com'] } }];
  const sim = simulate([
    route('cors', 'api.example.com', '/orders', { filters }),
    extension({ supportedEvents: BODY_EVENTS }),
    ...template([cache], [section('REQUEST', [cache]), section('RESPONSE', [cache])]),
  ]);
  expect(sim.send({ url: ORDERS, headers: { origin: 'https://a.example.com' } }).headers).toHaveProperty(
    'access-control-allow-origin',
  );
  const hit = sim.send({ url: ORDERS });
  expect([hit.attempts, hit.headers['access-control-allow-origin']]).toEqual([0, undefined]);
});

test('coverage and the trace name each step and quota, and no key', () => {
  const [always, never] = [spikeArrest('always', '9ps'), spikeArrest('never')];
  const flows = [{ name: 'preflow', policies: [step(always), step(never, 'request.verb = "PUT"')] }];
  const objects = [
    extension({ defaultSecurityEnabled: true }),
    ...product('gold', ['/orders', '/carts']),
    ...template([always, never], [{ mode: 'REQUEST', flows }]),
  ];
  const sim = simulate(objects, { apps: [{ name: 'app', key: 'very-secret', products: ['gold'] }] });
  const request = { url: ORDERS, headers: { 'x-api-key': 'very-secret' } };
  sim.send(request);
  expect(sim.coverage().missed.map(({ name }) => name)).toEqual(['quota of gold on GET /carts', 'SpikeArrest']);
  expect(sim.explain(request)).toMatch(/key check[^]*quota of gold[^]*SpikeArrest\/default\/always/);
  expect(sim.explain(request)).not.toContain('very-secret');
  expect(check(objects)).toEqual([]);
});

test.each([
  ['/../admin', 1],
  ['/%2E%2e/admin', 1],
  ['/..a', 0],
])('the path %s leaves %i doubts about what Apigee is shown', (path, count) => {
  const sim = simulate([extension(), ...template([script(TAGGING)])]);
  expect(sim.send({ url: ORDERS + path }).notModelled.filter((why) => why.includes('Apigee'))).toHaveLength(count);
});
