import { describe, expect, test } from 'vitest';
import * as s from '../../src/manifests/schema';
import { closest } from '../../src/manifests/spelling';
import { formatPath, validate } from '../../src/manifests/validate';

const said = (schema, value, options?) =>
  validate(schema, value, options).problems.map(({ path, message }) => `${formatPath(path)} ${message}`.trim());

describe('validate', () => {
  const rule = s.object({
    host: s.required(s.string({ pattern: /^[a-z.]+$/ })),
    weight: s.withDefault(s.integer({ minimum: 0, maximum: 100 }), 1),
    retry: s.withDefault(s.object({ attempts: s.withDefault(s.integer(), 3) }), {}),
    type: s.oneOf(['Exact', 'Prefix']),
    config: s.map(s.anything()),
  });

  test('fills in defaults, takes null as absent, and leaves its input alone', () => {
    const input = Object.freeze({ host: 'a', weight: null, type: null, config: { kept: null } });
    expect(validate(rule, input)).toEqual({
      value: { host: 'a', weight: 1, retry: { attempts: 3 }, config: { kept: null } },
      problems: [],
    });
  });

  test('gathers every problem', () => {
    expect(said(s.list(rule), [{ weight: 101, type: 'prefix' }, { host: true, wieght: 1 }, null])).toEqual([
      '[0].weight must be at most 100, not 101.',
      '[0].type must be one of Exact, Prefix, not "prefix". Did you mean "Prefix"?',
      '[0].host is required.',
      '[1].host must be a string, not true. Put it in quotes.',
      '[1].wieght is not a known field. Did you mean "weight"?',
      '[2] must be a map, not empty.',
    ]);
  });

  test('drops unknown fields, unless the object is open', () => {
    expect(validate(s.object({}), { a: 1 })).toMatchObject({ value: {}, problems: [{ kind: 'unknown-field' }] });
    expect(validate(s.object({}, { open: true }), { a: 1 })).toEqual({ value: { a: 1 }, problems: [] });
  });

  test('treats __proto__ and constructor as data', () => {
    const input = JSON.parse('{"__proto__": {"polluted": "yes"}, "constructor": {}}');
    const { value } = validate(s.map(s.map(s.string())), input);
    expect(Object.keys(value)).toEqual(['__proto__', 'constructor']);
    expect(value.polluted).toBeUndefined();
    expect(said(s.object({}), input)).toHaveLength(2);
  });

  test('does not show what may be a credential', () => {
    const login = s.object({ password: s.string(), stringData: s.map(s.string()), user: s.string() });
    expect(said(login, { password: 4711, stringData: { a: 4711 } }).join()).not.toContain('4711');
    expect(said(login, { user: 4711 }, { confidential: true }).join()).not.toContain('4711');
  });

  test('reports the alternative that came nearest', () => {
    const port = s.either([s.integer({ minimum: 1 }), s.string()]);
    expect(said(port, 0)).toEqual(['must be at least 1, not 0.']);
    expect(said(port, [])).toEqual(['must be an integer or a string, not a list.']);
  });

  test('runs a rule only on a value that passed everything else', () => {
    const range = s.withRule(s.object({ low: s.required(s.integer()) }), 'must be even', ({ low }) => low % 2 === 0);
    expect(said(range, { low: 1 })).toEqual(['must be even.']);
    expect(said(range, {})).toEqual(['low is required.']);
  });

  test('with strict nulls, a blank is a value or an error', () => {
    const schema = s.object({ status: s.integer(), backend: s.nullable(s.string()) });
    const { value, problems } = validate(schema, { status: null, backend: null }, { strictNulls: true });
    expect(value).toEqual({ backend: null });
    expect(problems.map(({ path }) => path)).toEqual([['status']]);
  });
});

test('formatPath quotes keys that are not plain words', () => {
  expect(formatPath(['metadata', 'annotations', 'a.b/c', 0])).toBe('metadata.annotations["a.b/c"][0]');
});

test.each([
  ['plugin-config-name', 'plugin_config_name'],
  ['stauts', 'status'],
  ['colour', undefined],
  ['x', undefined],
])('closest(%s) is %s', (word, hint) => {
  expect(closest(word, ['plugin_config_name', 'status', 'y'])).toBe(hint);
});
