import { Duration } from 'cdk8s';
import { describe, expect, test } from 'vitest';
import {
  ApigeeFlow,
  ApigeePolicyKind,
  ApiProduct,
  Approval,
  AssignMessagePolicy,
  Check,
  FlowValue,
  JavascriptPolicy,
  KvmPolicy,
  Match,
  OasValidationPolicy,
  PathMatch,
  Rate,
  ResponseCachePolicy,
  ServiceCalloutPolicy,
  SpikeArrestPolicy,
} from '../../../../src';
import { backend, shop, URL } from './shop';

const tag = (text: string, options = {}, message = 'request') =>
  new JavascriptPolicy({
    source: `var n = '${message}.header.x-tags'; context.setVariable(n, (context.getVariable(n) || '') + '${text}');`,
    ...options,
  });

/** A simulator for one route with these policies, once it is known that they give no warning. */
function withPolicies(extensions: object[], options = {}, props = {}) {
  const { app, route, simulate } = shop(props);
  route('web', { extensions });
  expect(Check.fromApp(app).findings).toEqual([]);
  return simulate(options);
}

test("the gateway's policies run before a route's, which run for that route alone", () => {
  const { gateway, route, simulate } = shop({ policies: [tag('a')] });
  route('web', {
    extensions: [
      tag('c'),
      tag('d', { condition: 'request.verb = "POST"' }),
      tag('z', { flow: ApigeeFlow.RESPONSE }, 'response'),
    ],
  });
  route('api', { path: PathMatch.prefix('/api') });
  gateway.addPolicy(tag('b'));
  const sim = simulate();
  sim.verify({ url: URL }, { upstream: { headers: { 'x-tags': 'abc' } }, headers: { 'x-tags': 'z' } });
  sim.verify({ url: URL, method: 'POST' }, { upstream: { headers: { 'x-tags': 'abcd' } } });
  sim.verify({ url: `${URL}/api` }, { upstream: { headers: { 'x-tags': 'ab' } }, absentHeaders: ['x-tags'] });
});

test('a script that names the body is sent it', () => {
  const sim = withPolicies([
    new JavascriptPolicy({ source: "context.setVariable('request.header.x-body', request.content);" }),
  ]);
  sim.verify({ url: URL, method: 'POST', body: 'tea' }, { upstream: { headers: { 'x-body': 'tea' } } });
});

test('SpikeArrestPolicy counts by its identifier', () => {
  const sim = withPolicies([
    new SpikeArrestPolicy({ rate: Rate.perMinute(2), identifier: FlowValue.header('X-Tenant') }),
  ]);
  for (const tenant of ['a', 'b'])
    sim.verifyMany({ url: URL, headers: { 'x-tenant': tenant } }, 3, { statuses: [200, 200, 429] });
});

test('AssignMessagePolicy puts Google tokens on the request', () => {
  const tokens = [
    AssignMessagePolicy.googleAccessToken({ scopes: ['pubsub'], lifetime: Duration.minutes(5) }),
    AssignMessagePolicy.googleIdToken({ audience: 'https://run.example.com', headerName: 'X-Identity' }),
  ];
  const headerMatches = { authorization: { matches: '^Bearer ya29' }, 'x-identity': { matches: '^Bearer ey' } };
  withPolicies(tokens, {}, { serviceAccount: 'edge@example.com' }).verify(
    { url: URL },
    { upstream: { headerMatches } },
  );
});

test('KvmPolicy reads, then writes', () => {
  const key = FlowValue.literal('last');
  const sim = withPolicies([
    new KvmPolicy({
      initialEntries: { last: 'nobody' },
      reads: [{ key, assignTo: 'request.header.x-last' }],
      writes: [{ key, value: FlowValue.header('x-user', 'unknown') }],
    }),
  ]);
  const last = (headers = {}) => sim.send({ url: URL, headers }).upstream!.headers['x-last'];
  expect([last({ 'x-user': 'a' }), last(), last()]).toEqual(['nobody', 'a', 'unknown']);
});

test('OasValidationPolicy checks bodies unless told not to', () => {
  const content = { 'application/json': { schema: { type: 'object', required: ['item'] } } };
  const post = { requestBody: { required: true, content }, responses: { 200: { description: 'ok' } } };
  const document = JSON.stringify({
    openapi: '3.0.3',
    info: { title: 'Shop', version: '1' },
    paths: { '/orders': { post } },
  });
  const order = (body: string) => ({
    url: `${URL}/orders`,
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  const strict = withPolicies([new OasValidationPolicy({ document })]);
  strict.verify(order('{"item":1}'), { status: 200 });
  strict.verify(order('{}'), { status: 400 });
  withPolicies([new OasValidationPolicy({ document, validateBody: false })]).verify(order('{}'), { status: 200 });
});

test("ServiceCalloutPolicy fails closed, and the extension's timeout leaves it time", () => {
  const callout = new ServiceCalloutPolicy({
    url: 'https://risk.example.com/score',
    headers: { 'x-user': FlowValue.header('x-user') },
    query: { from: FlowValue.literal('edge') },
    timeout: Duration.seconds(3),
  });
  const responses = [{ delayMs: 2500 }, { status: 302 }, { delayMs: 3500 }];
  withPolicies([callout], { backends: { 'risk.example.com': { responses } } }).verifyMany({ url: URL }, 3, {
    statuses: [200, 500, 500],
  });
});

test('OasValidationPolicy is shown the body of a response that must have one', () => {
  const document = "openapi: 3.0.3\npaths: { /: { get: { responses: { '200': { content: { text/plain: {} } } } } } }";
  const policy = new OasValidationPolicy({ document, flow: ApigeeFlow.RESPONSE, validateBody: false });
  const sim = withPolicies([policy], { backends: { 'default/web': { responses: [{ body: 'a' }, {}] } } });
  sim.verifyMany({ url: URL }, 2, { statuses: [200, 500] });
});

describe('ResponseCachePolicy', () => {
  const cache = (props = {}) => new ResponseCachePolicy({ ttl: Duration.minutes(1), ...props });
  const attempts = (sim, ...requests: object[]) =>
    requests.map((request) => sim.send({ url: URL, ...request }).attempts);

  test('answers a repeated GET until the entry expires', () => {
    const sim = withPolicies([cache()]);
    expect(attempts(sim, {}, {}, { url: `${URL}/?page=2` }, { method: 'POST' })).toEqual([1, 0, 1, 1]);
    sim.advance(Duration.minutes(1));
    expect(attempts(sim, {})).toEqual([1]);
  });

  test.each(['authorization', 'cookie'])('gives no caller the response to another %s', (name) => {
    const [a, b] = ['a', 'b'].map((value) => ({ headers: { [name]: value } }));
    expect(attempts(withPolicies([cache()]), a, a, {})).toEqual([1, 1, 1]);
    expect(attempts(withPolicies([cache({ varyBy: [name] })]), a, a, b)).toEqual([1, 0, 1]);
  });

  test('keeps API keys apart, also where only the backend checks them', () => {
    const [a, b] = ['a', 'b'].map((key) => ({ headers: { 'x-api-key': key } }));
    expect(attempts(withPolicies([cache()]), a, a, b, {})).toEqual([1, 0, 1, 1]);
    expect(attempts(withPolicies([cache({ sharedByKeys: true })]), a, b)).toEqual([1, 0]);
  });

  test.each([{ 'set-cookie': 'id=1' }, { 'cache-control': 'max-age=60, private' }])(
    'stores no response with %o',
    (headers) => {
      const sim = withPolicies([cache()], { backends: { 'default/web': { responses: [{ headers }] } } });
      expect(attempts(sim, {}, {})).toEqual([1, 1]);
    },
  );

  test("on the gateway, follows a route's limit and keeps routes apart", () => {
    const { route, simulate } = shop({ policies: [cache()] });
    route('web', { rateLimit: { rate: Rate.perMinute(2) } });
    route('staff', { matches: [Match.header('x-role', 'staff')] });
    const sim = simulate();
    sim.verifyMany({ url: URL }, 3, { statuses: [200, 200, 429] });
    sim.verify({ url: URL, headers: { 'x-role': 'staff' } }, { backend: 'default/staff' });
  });

  test('keeps API keys apart', () => {
    const { chart, on, simulate } = shop();
    const product = new ApiProduct(chart, 'Api', { ...on, backend: backend('api'), extensions: [cache()] });
    product.addTier('all', { operations: [{ path: PathMatch.prefix('/') }] });
    const sim = simulate({ apps: ['a', 'b'].map((key) => ({ name: key, key, products: ['all'] })) });
    expect(attempts(sim, ...['a', 'a', 'b'].map((key) => ({ headers: { 'x-api-key': key } })))).toEqual([1, 0, 1]);
  });
});

test('specOverrides replaces fields of the spec', () => {
  const { objects } = shop({ policies: [tag('a', { specOverrides: { timeLimit: 50, mode: ['ProxyRequest'] } })] });
  expect(objects('Javascript')[0].spec).toMatchObject({ timeLimit: 50, mode: ['ProxyRequest'] });
});

test("a platform team's own rule is named, and not emitted", () => {
  const templateRule = { existingName: 'house-rules', requiredKinds: [ApigeePolicyKind.JAVASCRIPT] };
  const { route, objects, simulate } = shop({ templateRule, policies: [tag('a')] });
  route('web');
  expect(objects('ApimTemplateRule')).toEqual([]);
  expect(objects('ApimTemplate')[0].spec.apimTemplateRule.name).toBe('house-rules');
  simulate().verify({ url: URL }, { upstream: { headers: { 'x-tags': 'a' } } });
});

test('a product opens its operations, whole segments at a time, to approved keys', () => {
  const { chart, on, simulate } = shop();
  const product = new ApiProduct(chart, 'Api', { ...on, backend: backend('api') });
  const many = Array.from({ length: 20 }, (_, index) => ({ path: PathMatch.exact(`/report${index}`) }));
  product.addTier('gold', {
    operations: [{ path: PathMatch.prefix('/v1'), methods: ['GET'] }, ...many],
    approval: Approval.MANUAL,
  });
  const sim = simulate({
    apps: [
      { name: 'old', key: 'old', products: ['gold'], approved: true },
      { name: 'new', key: 'new', products: ['gold'] },
    ],
  });
  const status = (path: string, key = 'old', method = 'GET') =>
    sim.send({ url: URL + path, method, headers: { 'x-api-key': key } }).status;
  expect(['/v1', '/v1/', '/v1/a/b', '/report9', '/v10'].map((path) => status(path))).toEqual([200, 200, 200, 200, 404]);
  expect([status('/v1', 'new'), status('/v1', 'old', 'POST')]).toEqual([401, 401]);
});
