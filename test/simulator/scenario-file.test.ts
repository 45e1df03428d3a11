import * as path from 'node:path';
import Ajv from 'ajv';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { scenarioJsonSchema } from '../../projenrc/scenario-json-schema';
import { InputError } from '../../src/proxy/input-error';
import { Simulator } from '../../src/simulator';
import { runScenario } from '../../src/simulator/run-scenario';
import { parseScenario } from '../../src/simulator/scenario-file';
import { shop } from '../support/http-routes';
import { scratchFolder } from '../support/scratch';

const HEAD = `manifests: ${JSON.stringify(shop())}\n`;
const SCENARIO = `${HEAD}backends:
  default/web:
  default/api: { responses: [{ status: 201, body: 007 }] }
steps:
  - name: typed text
    request:
      url: http://shop.example.com/api
      headers: { a: on, b: 1.10, n: [0x1, no] }
    repeat: 2
    expect:
      status: 201
      body: 007
      headers: { location: null }
      upstream: { headers: { a: on, b: 1.10, n: { contains: 0x1 } } }
      statusCounts: { 201: 2 }
  - advanceMs: 1_000
`;
const run = (text) => runScenario(parseScenario('s.yaml', text));

test('text that is typed without quotes stays as it was typed', () => {
  const [{ observed, failures }] = run(SCENARIO).steps;
  expect(failures).toEqual([]);
  expect(observed[0]).toMatchObject({ body: '007', upstream: { headers: { a: 'on', b: '1.10', n: '0x1,no' } } });
});

test('inline manifests are still read as kubectl reads them', () => {
  const text = 'manifests: [{ apiVersion: v1, kind: Thing, spec: on }]\nsteps: [{ advanceMs: 1 }]';
  expect(parseScenario('s.yaml', text).documents[0].content.spec).toBe(true);
});

test('paths are relative to the scenario file', () => {
  const folder = scratchFolder({
    'dist/shop.json': JSON.stringify(shop()),
    'test/s.yaml': SCENARIO.replace(HEAD, 'manifests: [../dist]\n').replace('status: 201\n', 'status: 200\n'),
  });
  const file = path.join(folder, 'test/s.yaml');
  expect(Simulator.runScenario(file)).toMatchObject({ passed: false, steps: [{ line: 6 }, { failures: [] }] });
  expect(() => Simulator.verifyScenario(file)).toThrow('s.yaml:6: step 1: typed text');
});

describe('a slip is an error with its line', () => {
  test.each([
    ['    expect:', '    expects:', 's.yaml:11: steps[0].expects is not a known field. Did you mean "expect"?'],
    ['      status: 201', '      status:', 's.yaml:12: steps[0].expect.status must be'],
    ['      body: 007', '      status: 200', 's.yaml:13: "status" is given twice'],
    ['{ contains:', '{ contain:', 's.yaml:15: steps[0].expect.upstream.headers.n.contain is not a known field'],
    ['contains: 0x1', 'matches: "("', 'is not a valid regular expression'],
    ['repeat: 2', 'repeat: 1e9', 's.yaml:10: steps[0].repeat must be at most 100000'],
    ['statusCounts: { 201: 2 }', 'statuses: [201]', 's.yaml:6: steps[0] must list as many statuses as it has repeats'],
    ['url: http://', 'url: ', 's.yaml:8: steps[0].request.url must be http://HOST/PATH'],
    ['1_000', '1\n    expect: {}', 's.yaml:17: steps[1] has advanceMs, which needs a step of its own'],
    ['      url:', '      via: nowhere\n      url:', 's.yaml:6: "via" names no gateway'],
    ['backends:', 'gateway: nginx\nbackends:', 's.yaml:2: unknown gateway "nginx"'],
    ['steps:', '---\nsteps:', 's.yaml:6: this file must hold one document only'],
    [HEAD, 'apiVersion: v1\nkind: Service\n', 's.yaml:1: this is a manifest'],
    [SCENARIO, '# nothing', 's.yaml: this file is empty'],
  ])('case %#', (right, wrong, message) => {
    expect(() => run(SCENARIO.replace(right, wrong))).toThrow(message);
  });
});

test('the JSON Schema takes a scenario, and refuses an unknown key', () => {
  const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(JSON.stringify(scenarioJsonSchema())));
  const text = SCENARIO.replace('1_000', '1000');
  expect(isValid(load(text))).toBe(true);
  expect(isValid(load(text.replace('statusCounts', 'statusCount')))).toBe(false);
});

describe('properties', () => {
  const runs = { seed: 1, numRuns: 300 };

  test('a damaged scenario ends in a result or a located error', () => {
    const place = fc.integer({ min: HEAD.length, max: SCENARIO.length });
    const damage = fc.tuple(place, fc.nat(12), fc.string({ maxLength: 3 }));
    fc.assert(
      fc.property(damage, ([at, cut, insert]) => {
        try {
          run(SCENARIO.slice(0, at) + insert + SCENARIO.slice(at + cut));
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^s\.yaml:\d+: /);
        }
      }),
      runs,
    );
  });

  test('any URL is served or refused as a URL, and its query arrives as it was sent', () => {
    const simulator = Simulator.fromManifests(shop());
    const piece = fc.oneof(fc.constantFrom(...'/?#:@[]%.\\&= '), fc.string({ unit: 'binary', maxLength: 2 }));
    const text = fc.array(piece).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.constantFrom('http://', 'http://shop.example.com', 'tls://a:1', ''), text, (start, rest) => {
        try {
          expect(simulator.explain({ url: start + rest })).toContain('The client got');
        } catch (error) {
          expect(error.message).toMatch(/^request\.url must be/);
        }
        const target = `/?${rest.replaceAll('#', '')}`;
        expect(simulator.send({ url: `http://shop.example.com${target}` }).upstream.path).toBe(target);
      }),
      runs,
    );
  });
});
