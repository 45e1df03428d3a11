import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tryInput } from './trial';
import { Simulator } from '../../src';
import { ANNOTATIONS as APIG_ANNOTATIONS } from '../../src/gateways/apig/resources/annotations';
import { PathPattern } from '../../src/gateways/apigee/read/path-patterns';
import { parseSeconds } from '../../src/gateways/apisix/read/durations';
import { ANNOTATION_PREFIX, ANNOTATIONS } from '../../src/gateways/apisix/resources/annotations';
import { CidrSet } from '../../src/proxy/cidr';
import { extension, object, ORDERS, simulate, template } from '../gateways/apigee/read/manifests';

const RUNS = { seed: 1, numRuns: 200 };
const url = 'http://shop.example.com/a/b?q=1';
const WORLD = { external: ['Service/*', 'Secret/*'] };

function ingress(name: string, ingressClassName: string, annotations = {}) {
  const backend = { service: { name, port: { number: 80 } } };
  const spec = { ingressClassName, rules: [{ http: { paths: [{ path: '/a', pathType: 'Prefix', backend }] } }] };
  return { apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name, annotations }, spec };
}

const KEYS = {
  apig: Object.entries(APIG_ANNOTATIONS).map(([name, { prefix }]) => `${prefix}/${name}`),
  apisix: [...ANNOTATIONS.keys()].map((name) => ANNOTATION_PREFIX + name),
};
const WORDS = ['true', '0', '7', '-1', '5s', 'GET', '10.0.0.0/8', '::1', 'http://b/', '$1', '$host', '__proto__'];
const piece = fc.oneof(fc.constantFrom(...WORDS), fc.constantFrom(...',;: \n"/(*%'), fc.string({ maxLength: 2 }));
const value = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));

test.each(['apig', 'apisix'])('whatever the annotations of %s hold, a request gets an answer', (gateway) => {
  const annotations = fc.dictionary(fc.constantFrom(...KEYS[gateway]), value, { minKeys: 1, maxKeys: 12 });
  fc.assert(
    fc.property(annotations, (given) => {
      const text = JSON.stringify([ingress('plain', gateway), ingress('annotated', gateway, given)].reverse());
      const requests = [{ url }, { url, method: 'OPTIONS', headers: { origin: 'http://b', cookie: 'a=1' } }];
      expect(tryInput({ file: '', text, world: WORLD, requests })).toBe(requests.length);
    }),
    RUNS,
  );
});

test.each([
  ['apig', 'nginx.ingress.kubernetes.io/whitelist-source-range'],
  ['apisix', `${ANNOTATION_PREFIX}allowlist-source-range`],
])('a list of addresses on %s admits those in it, however it is spaced', (gateway, key) => {
  const addresses = fc.uniqueArray(fc.ipV4(), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(addresses, fc.constantFrom(',', ', ', ' , '), ([stranger, ...listed], separator) => {
      const simulator = Simulator.fromManifests([ingress('web', gateway, { [key]: listed.join(separator) })], WORLD);
      for (const clientIp of listed) simulator.verify({ url, clientIp }, { status: 200 });
      simulator.verify({ url, clientIp: stranger }, { status: 403 });
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test('a range holds the addresses that share its leading bits', () => {
  const dotted = (bits: number) => [24, 16, 8, 0].map((shift) => (bits >>> shift) & 255).join('.');
  fc.assert(
    fc.property(fc.integer(), fc.nat(32), fc.nat(31), (bits, length, flipped) => {
      const range = new CidrSet([`${dotted(bits)}/${length}`]);
      expect(range.has(dotted(bits ^ (1 << (31 - flipped))))).toBe(flipped >= length);
    }),
    RUNS,
  );
});

test('a duration is the sum of its terms, and one without its last unit is refused', () => {
  const SECONDS = { h: 3600, m: 60, s: 1, ms: 0.001 };
  const terms = fc.array(fc.tuple(fc.nat(999), fc.constantFrom(...Object.keys(SECONDS))), { minLength: 1 });
  fc.assert(
    fc.property(terms, (given) => {
      const text = given.flat().join('');
      expect(parseSeconds(text)).toBeCloseTo(
        given.reduce((sum, [count, unit]) => sum + count * SECONDS[unit], 0),
        6,
      );
      expect(parseSeconds(`${text}5`)).toBeUndefined();
    }),
    RUNS,
  );
});

test("Apigee's path patterns match as the same regular expression does", () => {
  const EXPRESSIONS = { a: 'a', b: 'b', '*': '[^/]+', '{id}': '[^/]+', '**': '.+' };
  const segments = (words: string[]) => fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(segments(Object.keys(EXPRESSIONS)), segments(['a', 'b']), (pattern, path) => {
      const model = new RegExp(`^${pattern.map((segment) => EXPRESSIONS[segment]).join('/')}$`);
      expect(new PathPattern(`/${pattern.join('/')}`).matches(`/${path.join('/')}`)).toBe(model.test(path.join('/')));
    }),
    RUNS,
  );
});

test("Apigee's message templates fill in variables once, and leave all other text as it is", () => {
  const VARIABLES = { '{request.verb}': 'GET', '{request.header.x-in}': '{request.verb}$&' };
  const parts = fc.array(fc.constantFrom(...Object.keys(VARIABLES), '{}', '{"a": 1}', '{ ', '}', '$1', '%', 'x'));
  fc.assert(
    fc.property(parts, (given) => {
      const headers = [{ name: 'x-out', value: `<${given.join('')}>` }];
      const policy = object('AssignMessage', 'assign', { AssignTo: { type: 'request' }, setActions: [{ headers }] });
      simulate([extension(), ...template([policy])]).verify(
        { url: ORDERS, headers: { 'x-in': VARIABLES['{request.header.x-in}'] } },
        { upstream: { headers: { 'x-out': `<${given.map((part) => VARIABLES[part] ?? part).join('')}>` } } },
      );
    }),
    { ...RUNS, numRuns: 60 },
  );
});
