import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileCondition } from '../../../../src/gateways/apigee/read/conditions';
import { ConditionError } from '../../../../src/gateways/apigee/read/conditions/syntax';
import { ReachIndex, zonesOf } from '../../../../src/gateways/apigee/read/reach';
import { Run } from '../../../../src/gateways/apigee/read/run';
import { variable } from '../../../../src/gateways/apigee/read/variables';
import { Exchange } from '../../../../src/proxy/exchange';
import { Runtime } from '../../../../src/proxy/runtime';

const compile = (text: string) => compileCondition(text, { variable, ambiguous() {}, unknown() {} });
const runOf = (url: string, headers = {}) => new Run(new Exchange({ url, headers }, new Runtime()), new Set());
const SEEDED = { seed: 4, numRuns: 500 };

describe('evaluation', () => {
  const run = runOf('http://a.com/a/b?q=x%2Ay', { 'x-n': '10', 'x-list': 'a, b' });

  test.each([
    ['request.verb="GET"', true],
    ['request.verb == "get"', false],
    ['request.verb := "get"', true],
    ['request.verb ISNOT "POST" AND !(request.verb is "PUT")', true],
    ['not request.verb = "GET" || false = true', false],
    ["'request.header.X-N' = 10", true],
    ['request.header.x-n < 9', true],
    ['10L GreaterThan 9.5f', true],
    ['1.0 = 1', true],
    ['request.header.x-list = "a" && request.header.x-list.2 = "b"', true],
    ['request.header.none = null', true],
    ['request.header.none != "x"', true],
    ['request.header.none := null', true],
    ['request.header.none ~ "*"', false],
    ['request.header.none = "null"', false],
    ['request.uri =| "/a/b?"', true],
    ['request.path =| "/*"', false],
    ['request.path Like "/*b"', true],
    ['request.path ~ "/a/b*b"', false],
    ['request.queryparam.q ~ "x%*y"', true],
    ['request.path ~ "/a%*"', false],
    ['request.path ~~ "/a"', false],
    ['request.path ~~ "/x|/a/."', true],
    ['request.path ~~ "(?i)/A(/.*)?"', true],
    ['request.path ~~ "\\Q/a/b"', true],
    ['proxy.pathsuffix ~/ "/{first}/*"', true],
    ['request.path ~/ "/a/b/**"', false],
    ['request.path ~/ request.path', true],
    ['client.ip = "::1" and request.verb = "PUT"', false],
    ['client.ip = "::1" or request.verb = "GET"', true],
  ])('%s is %s', (text, verdict) => {
    expect(compile(text).verdict(run)).toBe(verdict);
  });

  test.each([
    ['1 = 1 and 1 = 1 or 1 = 2', /parentheses/],
    ['request.header.none > 1', /unset variable/],
    ['not (client.ip = "::1")', /client\.ip/],
    ['request.content = ""', /REQUEST_BODY/],
    ['request.path ~/ "/a/b*"', /inside a segment/],
    ['enabled', /compared with nothing/],
  ])('%s cannot be told', (text, why) => {
    expect(compile(text).verdict(run)).toMatch(why);
  });

  test.each([
    ['/a/*', ['/a/', '/a/b'], ['/a', '/a/b/c']],
    ['/a/**', ['/a/', '/a/b', '/a/b/c'], ['/a', '/ab']],
    ['/**/c/**/c', ['/a/c/c/c', '/c/c/b/b/c'], ['/c/c/c', '/a/c/c']],
    ['/a/%*', ['/a/*'], ['/a/b']],
  ])('the path pattern %s', (pattern, taken, missed) => {
    const { verdict } = compile(`request.path ~/ "${pattern}"`);
    expect([...taken, ...missed].filter((path) => verdict(runOf(`http://a.com${path}`)))).toEqual(taken);
  });

  test('patterns built to backtrack end', () => {
    const long = runOf(`http://a.com${'/a'.repeat(2000)}`);
    for (const pattern of [`~ "${'*a'.repeat(50)}b"`, `~/ "${'/**'.repeat(50)}/b"`, '~~ "(/?a+/?)+b"']) {
      expect(compile(`request.path ${pattern}`).verdict(long)).toBe(false);
    }
  });
});

test.each([
  ['a = "x', 'a quote is not closed at character 5'],
  ['(a = 1', 'expected "and", "or" or ")" at the end'],
  ['a + 1 = 2', 'expected an operator at character 3'],
  ['a = 1 and', 'expected a variable, a "string" or a number at the end'],
  ['a ~~ "("', 'the regular expression is not valid'],
  ['('.repeat(100_000), 'nested more than 100 deep'],
])('mistake %# is located', (text, message) => {
  expect(() => compile(text)).toThrow(message);
});

describe('properties', () => {
  test('any text gives a verdict or a ConditionError', () => {
    const tokens = [
      '(',
      ')',
      ' and ',
      '||',
      'not ',
      '=',
      '~~',
      '~/',
      '~',
      '<',
      '"',
      '"/(*"',
      "'",
      'request.path',
      '1',
      'null',
      '%',
    ];
    const texts = fc.array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...tokens) }, fc.string()), {
      maxLength: 6,
    });
    const property = fc.property(texts, (parts) => {
      try {
        expect(['boolean', 'string']).toContain(typeof compile(parts.join('')).verdict(runOf('http://a.com/')));
      } catch (error) {
        if (!(error instanceof ConditionError)) throw error;
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });

  // Each condition comes with the same test in plain JavaScript.
  type Modelled = [text: string, model: (host: string, path: string) => boolean];
  const paths = fc
    .array(fc.constantFrom('a', 'ab', ''), { minLength: 1, maxLength: 3 })
    .map((parts) => `/${parts.join('/')}`);
  const hosts = fc.constantFrom('a.com', 'b.a.com', 'c.b.a.com', 'b.org');
  const leaves = fc
    .tuple(paths, hosts)
    .chain(([p, h]) =>
      fc.constantFrom<Modelled>(
        [`request.path = "${p}"`, (_, path) => path === p],
        [`request.path != "${p}"`, (_, path) => path !== p],
        [`request.path =| "${p}"`, (_, path) => path.startsWith(p)],
        [`request.path ~ "${p}*b"`, (_, path) => new RegExp(`^${p}.*b$`).test(path)],
        [`request.path ~/ "${p}/**"`, (_, path) => path.startsWith(`${p}/`)],
        [`request.path ~/ "/*${p}"`, (_, path) => new RegExp(`^/[^/]*${p}$`).test(path)],
        [`request.path ~~ "${p}(/.*)?"`, (_, path) => path === p || path.startsWith(`${p}/`)],
        [`request.path ~~ "${p}b?"`, (_, path) => path === p || path === `${p}b`],
        [`request.header.host = "${h}"`, (host) => host === h],
        [`request.header.host ~ "*.${h}"`, (host) => host.endsWith(`.${h}`)],
        [`request.header.host = "${h}:8080"`, (host) => host === `${h}:8080`],
        [
          `request.header.host ~~ "(?i)${h.replaceAll('.', '[.]')}(:.*)?"`,
          (host) => host.toLowerCase().split(':')[0] === h,
        ],
      ),
    );
  const { condition } = fc.letrec<{ condition: Modelled }>((self) => ({
    condition: fc.oneof(
      { maxDepth: 2 },
      leaves,
      self('condition').map(([text, model]): Modelled => [`not (${text})`, (...request) => !model(...request)]),
      fc
        .tuple(fc.constantFrom('and', 'or'), fc.array(self('condition'), { minLength: 2, maxLength: 7 }))
        .map(([joiner, parts]): Modelled => [
          parts.map(([text]) => `(${text})`).join(` ${joiner} `),
          (...request) => parts[joiner === 'and' ? 'every' : 'some'](([, model]) => model(...request)),
        ]),
    ),
  }));
  const spelled = fc.tuple(hosts, fc.constantFrom('', ':8080'), fc.boolean());
  const hostOf = ([name, port, isUpper]) => (isUpper ? name.toUpperCase() : name) + port;

  test('verdicts agree with the model, and the index loses no condition that holds', () => {
    const property = fc.property(
      fc.array(condition, { minLength: 6 }),
      spelled.map(hostOf),
      paths,
      (all, host, path) => {
        const run = runOf(`http://${host}${path}`);
        const index = new ReachIndex(
          all.map(([text]) => ({ text, ...compile(text) })),
          ({ reach }) => reach,
        );
        const holding = index.at(run).filter(({ verdict }) => verdict(run));
        expect(holding.map(({ text }) => text)).toEqual(
          all.filter(([, model]) => model(host, path)).map(([text]) => text),
        );
      },
    );
    fc.assert(property, SEEDED);
  });

  test("a condition that holds for one of a route's requests is never ruled out for the route", () => {
    const below = fc.oneof(fc.constant(''), paths);
    const property = fc.property(
      condition,
      spelled,
      fc.boolean(),
      paths,
      below,
      ([text, model], host, isWild, prefix, rest) => {
        const pattern = isWild ? host[0].replace(/^\w+/, '*') : host[0];
        const zones = zonesOf({ host: pattern, path: { kind: 'segments', text: prefix } });
        const verdict = model(hostOf(host), prefix + rest);
        expect(zones.map(compile(text).within).some((within) => within !== !verdict)).toBe(true);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 3000 });
  });
});
