import { describe, expect, test } from 'vitest';
import { Check, Simulator } from '../../../src';
import { gateway, httpRoute, rule, service } from '../../support/http-routes';

const URL = 'http://shop.example.com';
const services = ['a', 'b'].map(service);
const simulate = (...rules: object[]) => Simulator.fromManifests([gateway(), ...services, httpRoute('web', rules)]);

/** The backend, or `unknown` where the request is not modelled. */
function outcome(sim: Simulator, path: string, more = {}) {
  const { notModelled, backend, status } = sim.send({ url: URL + path, ...more });
  return notModelled.length > 0 ? 'unknown' : (backend?.replace('default/', '') ?? status);
}

describe('what the standard leaves open is modelled only where gateways agree', () => {
  const onPattern = (value: string) => rule('/', 'a', { matches: [{ path: { type: 'RegularExpression', value } }] });

  test('a pattern on the path', () => {
    const sim = simulate(onPattern('/v[0-9]+'), rule('/v2', 'b'));
    expect(['/v1', '/x', '/v1/more', '/v2'].map((path) => outcome(sim, path))).toEqual([
      'a',
      404,
      'unknown',
      'unknown',
    ]);
  });

  test('a repeated header', () => {
    const sim = simulate(rule('/', 'a', { matches: [{ headers: [{ name: 'x', value: '1' }] }] }), rule('/', 'b'));
    const sent = [['1'], ['2', '3'], ['2', '1']].map((x) => outcome(sim, '/', { multiValueHeaders: { x } }));
    expect(sent).toEqual(['a', 'b', 'unknown']);
  });

  test('a repeated or escaped query parameter', () => {
    const sim = simulate(rule('/', 'a', { matches: [{ queryParams: [{ name: 'q', value: '1' }] }] }), rule('/', 'b'));
    const queries = ['q=1&other=%20', 'q=2&q=3', 'q=2&q=1', 'q=%31'];
    expect(queries.map((query) => outcome(sim, `/?${query}`))).toEqual(['a', 'b', 'unknown', 'unknown']);
  });

  test('a path that could be normalised', () => {
    const sim = simulate(rule('/admin', 'a'), rule('/', 'b'));
    const paths = ['/admin//users', '//admin', '/x/../admin', '/%61dmin', '/x%20y'];
    expect(paths.map((path) => outcome(sim, path))).toEqual(['a', 'unknown', 'unknown', 'unknown', 'b']);
  });

  test('a listener with no certificate, where another covers its host', () => {
    const https = (name: string, hostname: string) => {
      return { name, hostname, protocol: 'HTTPS', port: 443, tls: { certificateRefs: [{ name }] } };
    };
    const listeners = [https('good', '*.example.com'), https('a', 'a.example.com'), https('b', 'b.example.org')];
    const edge = { ...gateway(), spec: { gatewayClassName: 'any', listeners } };
    const sim = Simulator.fromManifests([edge, ...services, httpRoute('web', [rule('/', 'a')])], {
      external: ['Secret/default/good'],
    });
    const hosts = ['shop.example.com', 'a.example.com', 'b.example.org'];
    expect(hosts.map((host) => outcome(sim, '', { url: `https://${host}` }))).toEqual(['a', 'unknown', 0]);
  });

  test('session persistence', () => {
    expect(outcome(simulate(rule('/', 'a', { sessionPersistence: { sessionName: 'id' } })), '/')).toBe('unknown');
  });

  test.each([
    [undefined, 'a'],
    ['http', 'a'],
    ['https', 404],
    ['public', 'unknown'],
  ])('the listener %s of a Gateway that is made elsewhere', (sectionName, expected) => {
    const route = httpRoute('web', [rule('/', 'a')], { 'cdk8s-gateway/external': 'Gateway/edge' });
    const spec = { ...route.spec, parentRefs: [{ name: 'edge', sectionName }] };
    expect(outcome(Simulator.fromManifests([...services, { ...route, spec }]), '/')).toBe(expected);
  });
});

describe('on APIG', () => {
  const config = (local: object) => ({
    apiVersion: 'apig.alibabacloud.com/v1alpha1',
    kind: 'ApigConfig',
    metadata: { name: 'shop' },
    spec: { gatewayAPI: { local } },
  });
  const route = httpRoute('web', [
    rule('/', 'a'),
    rule('/', 'b', { matches: [{ path: { value: '/b' }, method: 'GET' }] }),
  ]);
  const manifests = (local: object) => [config(local), gateway(), ...services, route];

  test('core features are served, and extended ones are not modelled', () => {
    const sim = Simulator.fromManifests(manifests({ enable: true }));
    expect(['/', '/b'].map((path) => outcome(sim, path))).toEqual(['a', 'unknown']);
    expect(Check.fromManifests(manifests({ enable: true })).findings.map(({ code }) => code)).toContain('not-modelled');
  });

  test.each([{ enable: false }, { enable: true, gatewayClass: 'other' }, { enable: true, watchNamespace: 'other' }])(
    'a Gateway is not served with %o',
    (local) => expect(outcome(Simulator.fromManifests(manifests(local)), '/')).toBe(404),
  );
});
