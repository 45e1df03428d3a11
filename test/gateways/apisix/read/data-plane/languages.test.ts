import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ConfigReader } from '../../../../../src/gateways/apisix/read/data-plane/config-reader';
import { contextOf } from '../../../../../src/gateways/apisix/read/data-plane/context';
import { toNumber } from '../../../../../src/gateways/apisix/read/data-plane/lua';
import { parseReplacement, Template } from '../../../../../src/gateways/apisix/read/data-plane/templates';
import { encodePath, normalisePath } from '../../../../../src/gateways/apisix/read/data-plane/uri';
import { Exchange } from '../../../../../src/proxy/exchange';
import { Runtime } from '../../../../../src/proxy/runtime';

const SEEDED = { seed: 1, numRuns: 300 };

const exchangeWith = (query: string) => new Exchange({ url: `http://a.example/?${query}` }, new Runtime());
const render = (source: string, query = 'a=1') => new Template(source).render(contextOf(exchangeWith(query)));
const textOf = (...parts: string[]) => fc.array(fc.constantFrom(...parts)).map((chosen) => chosen.join(''));

describe('an expression', () => {
  /** An expression, with whether it holds for `?a=1&b=x`. */
  type Known = [parts: unknown[], truth: boolean];

  const comparison = fc.constantFrom<Known>(
    [['arg_a', '==', '1'], true],
    [['arg_a', '==', 1], true],
    [['arg_a', '==', '01'], false],
    [['arg_b', '>', 0], false],
    [['arg_b', '~*', '^X'], true],
    [['arg_a', 'in', [1]], false],
    [['arg_unset', '~=', 'x'], true],
    [['arg_unset', '!', '~~', '.*'], true],
    [['remote_addr', 'ipmatch', ['127.0.0.0/8']], true],
  );
  const { tree } = fc.letrec<{ tree: Known }>((self) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      comparison,
      fc
        .tuple(fc.constantFrom('AND', 'or', '!and', '!OR'), fc.array(self('tree'), { minLength: 2, maxLength: 3 }))
        .map(([word, operands]): Known => {
          const truths = operands.map(([, truth]) => truth);
          const truth = /or/i.test(word) ? truths.includes(true) : !truths.includes(false);
          return [[word, ...operands.map(([parts]) => parts)], truth !== word.startsWith('!')];
        }),
    ),
  }));

  it('follows the logic of its parts', () => {
    fc.assert(
      fc.property(tree, ([parts, truth]) => {
        const reader = new ConfigReader();
        expect([reader.condition([parts]).holds(exchangeWith('a=1&b=x')), reader.refusals]).toEqual([truth, []]);
      }),
      SEEDED,
    );
  });

  it('is either refused or evaluated, whatever it is made of', () => {
    const words = ['AND', '!', '==', '~~', 'in', 'ipmatch', 'arg_a', '(', '__proto__', 1, null, {}];
    const word = fc.constantFrom<unknown>(...words);
    const { junk } = fc.letrec<{ junk: unknown[] }>((self) => ({
      junk: fc.array(fc.oneof({ maxDepth: 3 }, word, self('junk')), { maxLength: 4 }),
    }));
    fc.assert(
      fc.property(junk, (list) => {
        expect(new ConfigReader().condition(list).holds(exchangeWith('a=1'))).toBeTypeOf('boolean');
      }),
      SEEDED,
    );
  });

  it.each([[['arg_a', '==', '1']], [[['arg_a', '=', '1']]], [['OR', ['arg_a', '==', '1']]], [[[]]]])(
    '%j is refused',
    (list) => {
      const reader = new ConfigReader();
      reader.condition(list);
      expect(reader.refusals).toHaveLength(1);
    },
  );
});

describe('a template', () => {
  it.each([
    ['$arg_a/${arg_a}.json', '1/1.json'],
    ['$arg_a.json', ''],
    ['${ arg_b ?? none }', 'none'],
    ['\\$arg_a $ ${', '\\$arg_a $ ${'],
  ])('%s gives %j', (source, text) => expect(render(source)).toBe(text));

  it('leaves text without a $ alone', () => {
    fc.assert(
      fc.property(textOf(...'a{}\\?. '), (text) => render(text) === text),
      SEEDED,
    );
  });

  it('never reads a value as a template', () => {
    fc.assert(
      fc.property(
        textOf('$', 'uri', '{', '}', '$&', 'é'),
        (value) => render('<${arg_a}>', `a=${encodeURIComponent(value)}`) === `<${value}>`,
      ),
      SEEDED,
    );
  });
});

describe('a replacement', () => {
  it('takes groups and doubled dollars, and no variable', () => {
    expect(parseReplacement('${1}0$$$2')?.render(['ab', 'a'])).toBe('a0$');
    expect(parseReplacement('/$host')).toBeUndefined();
  });
});

describe('a path', () => {
  it('is the same once it is encoded and normalised again', () => {
    fc.assert(
      fc.property(textOf('/', '.', 'a', '%2F', '%2e', '%25', '%ff', '%C3%A9', '%20', '%3F'), (raw) => {
        const path = normalisePath(`/${raw}`);
        return path === undefined || encodePath(normalisePath(encodePath(path))!) === encodePath(path);
      }),
      SEEDED,
    );
  });
});

describe("Lua's conversions", () => {
  it('reads numbers as tonumber does', () => {
    expect(['1e2', ' -0x10 ', '0100', '.5', '10px', '', '1_0'].map(toNumber)).toEqual([
      100,
      -16,
      100,
      0.5,
      undefined,
      undefined,
      undefined,
    ]);
  });
});
