import { gateway, httpRoute, rule } from '../../support/http-routes';

const withRule = (more: object) => httpRoute('web', [rule('/', 'web', more)]);
const withFilters = (...filters: object[]) => withRule({ filters });
const withSpec = (object: { spec: object }, more: object) => ({ ...object, spec: { ...object.spec, ...more } });
const withListeners = (...listeners: object[]) =>
  withSpec(gateway(), { listeners: listeners.map((each, index) => ({ name: `l${index}`, port: 80, ...each })) });

const strip = { type: 'URLRewrite', urlRewrite: { path: { type: 'ReplacePrefixMatch', replacePrefixMatch: '/' } } };
const toHttps = { type: 'RequestRedirect', requestRedirect: { scheme: 'https' } };
const mirror = (more: object) => ({
  type: 'RequestMirror',
  requestMirror: { backendRef: { name: 'web', port: 80 }, ...more },
});
const manyMatches = rule('/', 'web', { matches: Array(43).fill({ method: 'GET' }) });

/** Objects that break one of the CRDs' rules, each with part of our message. */
export const REFUSED_OBJECTS: [message: string, object: object][] = [
  ['at most 16 items', httpRoute('web', Array(17).fill(rule('/', 'web')))],
  ['at most 128 matches', httpRoute('web', Array(3).fill(manyMatches))],
  ...['api', '/a//b', '/a/..', '/a%2Fb', '/a b', '/a#b'].map((path): [string, object] => [
    'an Exact or PathPrefix value',
    httpRoute('web', [rule(path, 'web')]),
  ]),
  ['a Service needs a port', withRule({ backendRefs: [{ name: 'web' }] })],
  ['both a RequestRedirect filter and backendRefs', withFilters(toHttps)],
  ['both a RequestRedirect and a URLRewrite', withRule({ backendRefs: [], filters: [toHttps, strip] })],
  ['may be repeated', withFilters(strip, strip)],
  ['cors must be set when type is CORS', withFilters({ type: 'CORS' })],
  ['urlRewrite must be set when type is URLRewrite, and only then', withFilters({ ...mirror({}), urlRewrite: {} })],
  ['exactly one match', withRule({ filters: [strip], matches: [{ path: { type: 'Exact', value: '/a' } }] })],
  ['a percent or a fraction', withFilters(mirror({ percent: 1, fraction: { numerator: 1 } }))],
  ['cannot exceed the denominator', withFilters(mirror({ fraction: { numerator: 101 } }))],
  ['* beside other items', withFilters({ type: 'CORS', cors: { allowMethods: ['*', 'GET'] } })],
  ['longer than request', withRule({ timeouts: { request: '999ms', backendRequest: '1s' } })],
  ['one name twice', withRule({ matches: [{ headers: ['1', '2'].map((value) => ({ name: 'x', value })) }] })],
  [
    'a sectionName of their own',
    withSpec(withRule({}), { parentRefs: [{ name: 'edge' }, { name: 'edge', sectionName: 'a' }] }),
  ],
  ['cannot have tls', withListeners({ protocol: 'HTTP', tls: { mode: 'Passthrough' } })],
  ['must terminate TLS', withListeners({ protocol: 'HTTPS', tls: { mode: 'Passthrough' } })],
  ['needs certificateRefs or options', withListeners({ protocol: 'HTTPS', tls: {} })],
  ['needs tls', withListeners({ protocol: 'TLS' })],
  ['cannot have a hostname', withListeners({ protocol: 'TCP', hostname: 'db.example.com' })],
  ['the same port, protocol and hostname', withListeners({ protocol: 'HTTP' }, { protocol: 'HTTP' })],
  ['of the type given', withSpec(gateway(), { addresses: [{ value: 'shop-address' }] })],
];
