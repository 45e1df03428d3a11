import { expect, test } from 'vitest';
import { Check, Simulator } from '../../src';
import { gateway, httpRoute, rule, service } from '../support/http-routes';

const SECRET = 'hunter2-hunter2';
const url = 'http://shop.example.com/';

function failureOf(request, { expectation = {}, response = {}, more = {}, options = {}, objects = [] } = {}) {
  const manifests = [gateway(), service('web'), httpRoute('web', [rule('/', 'web', more)]), ...objects];
  const backends = { 'default/web': { responses: [response] } };
  try {
    Simulator.fromManifests(manifests, { backends, ...options }).verify(request, { status: 418, ...expectation });
  } catch (error) {
    return error.message;
  }
  throw new Error('the expectation was met');
}

const setting = (name) => ({
  filters: [{ type: 'RequestHeaderModifier', requestHeaderModifier: { set: [{ name, value: SECRET }] } }],
});
const basic = `Basic ${btoa(`ann:${SECRET}`)}`;
const secret = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 's' }, data: { a: btoa(SECRET) } };

test.each([
  ['a bearer token', { url, headers: { Authorization: `Bearer ${SECRET}` } }],
  ['a key in a header', { url, multiValueHeaders: { 'x-api-key': ['one-key', SECRET] } }],
  ['a key in the query', { url: `${url}?a=1&apikey=${SECRET}` }],
  ['a password that is echoed', { url, headers: { authorization: basic } }, { response: { body: SECRET } }],
  ['a cookie', { url, headers: { cookie: `a=1; sid=${SECRET}` } }],
  ['a form', { url, body: `user=ann&password=${SECRET}` }],
  ['a JSON body', { url, body: `{"user": "ann", "password": "x\\"${SECRET}"}` }],
  ['a token that the backend echoes', { url, headers: { 'x-token': SECRET } }, { response: { body: `hi ${SECRET}` } }],
  ['a cookie that is set', { url }, { response: { headers: { 'set-cookie': `sid=${SECRET}; Path=/` } } }],
  ['a token in a redirect', { url }, { response: { headers: { location: `/#access_token=${SECRET}` } } }],
  ['an expected value', { url }, { expectation: { upstream: { headers: { authorization: SECRET } } } }],
  ['a header that a filter sets', { url }, { more: setting('x-upstream-token') }],
  ["a Secret's value under any name", { url }, { more: setting('x-plain'), objects: [secret] }],
  ["a stand-in's value", { url: url + SECRET }, { options: { secrets: { 'default/s': { a: SECRET } } } }],
  ['a condition', { url }, { more: { matches: [{ headers: [{ name: 'x-api-key', value: SECRET }] }] } }],
])('%s is masked', (_, request, world) => {
  const message = failureOf(request, world);
  expect(message).toContain('***');
  expect(message).not.toContain(SECRET);
});

test.each([{ url: `http://ann:${SECRET}@shop.example.com/` }, `${url}?apikey=${SECRET}`])(
  'a request that cannot be sent is not quoted: %#',
  (request) => expect(failureOf(request)).not.toContain(SECRET),
);

test('what is no credential stays readable', () => {
  const response = { headers: { 'access-control-allow-credentials': 'true' } };
  const message = failureOf({ url: `${url}?page=2`, headers: { 'x-canary': 'always' } }, { response });
  for (const text of ['page=2', 'x-canary: always', 'allow-credentials: true']) expect(message).toContain(text);
});

test('control characters cannot reach the terminal', () => {
  expect(failureOf({ url, headers: { a: '\x1b[2J\nPASS\u202e' } })).toContain('a: \\x1b[2J\\x0aPASS\\u202e');
});

test("a Secret's user name and namespace do not blot out the same words elsewhere", () => {
  const options = { secrets: { 'default/db': { username: 'admin', namespace: 'default', password: SECRET } } };
  expect(failureOf({ url: `${url}admin/default/${SECRET}` }, { options })).toContain('GET /admin/default/***');
});

test('a condition on a credential keeps its sense', () => {
  const exprs = [{ subject: { scope: 'Header', name: 'x-token' }, op: 'NotEqual', value: SECRET }];
  const http = [{ name: 'a', match: { paths: ['/*'], exprs }, backends: [{ serviceName: 'web', servicePort: 80 }] }];
  const route = { apiVersion: 'apisix.apache.org/v2', kind: 'ApisixRoute', metadata: { name: 'a' }, spec: { http } };
  expect(Simulator.fromManifests([service('web'), route]).explain({ url })).toContain('header x-token ~= ***\n');
});

test.each([
  [
    'a URL with a password',
    httpRoute('web', [rule('/', 'web')]),
    { hostnames: [`//x?token=${SECRET}`, `h://a:${SECRET}@b`] },
  ],
  [
    "a header's value",
    httpRoute('web', [rule('/', 'web', { matches: [{ headers: [{ name: 'x-key', value: SECRET.repeat(300) }] }] })]),
    {},
  ],
])('a finding does not quote %s', (_, route, more) => {
  const { passed, findings } = Check.fromManifests([gateway(), { ...route, spec: { ...route.spec, ...more } }]);
  expect(passed).toBe(false);
  expect(JSON.stringify(findings)).not.toContain(SECRET);
});
