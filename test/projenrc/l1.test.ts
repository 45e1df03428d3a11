import { expect, test } from 'vitest';
import { renderModule } from '../../projenrc/l1/module';
import * as s from '../../src/manifests/schema';
import * as fixture from './fixture/l1-sources';

const code = renderModule(fixture);

const struct = (fields: s.Fields) => () => renderModule({ L1_KINDS: [], L1_STRUCTS: { Thing: s.object(fields) } });

test('a kind is a class, whose props may be left out only if none is required', () => {
  expect(code).toContain('export class HttpWidget extends cdk8s.ApiObject');
  expect(code).toContain('props: HttpWidgetProps)');
  expect(code).toContain('props: KeyValueMapProps = {})');
});

test('a shared schema, or a shared title, is one type', () => {
  const declared = [...code.matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name);
  expect(declared.filter((name) => /Set|First|ByName|Timeouts|Inner|Outer|Port|Or/.test(name))).toEqual([
    'NumberOrString',
    'HttpWidgetSpecSet',
    'Timeouts',
  ]);
  expect(code).toContain('readonly byName?: { [key: string]: HttpWidgetSpecSet };');
  expect(code).toContain('readonly targetPort?: NumberOrString;');
});

test('every value of an enum gets a name of its own', () => {
  const members = /enum HttpWidgetSpecScheme \{([^}]*)/.exec(code)![1].match(/\w+(?= = )/g);
  expect(members).toEqual(['HTTP', 'HTTP_2', 'TLSV1_2', 'LEAST_CONN', 'TILDE_EQUAL', 'EMPTY', 'VALUE_5XX']);
});

test('every optional prop states its default, and descriptions stay inside their comments', () => {
  expect(code.match(/@default .*\s+\*\/\s+readonly \w+\?/g)).toHaveLength(code.match(/readonly \w+\?/g)!.length);
  expect(code).toMatch(/@default "http"\s+\*\/\s+readonly scheme/);
  expect(code).toContain('/** Serves *\\/* to `@someone`. */');
});

test('names that cannot work are refused, with the way out', () => {
  expect(struct({ max_age: s.string(), maxAge: s.string() })).toThrow('Give it a propName');
  expect(struct({ build: s.string() })).toThrow('Give it a propName');
  expect(struct({ a: s.oneOf(['x'], { title: 'Mode' }), b: s.oneOf(['y'], { title: 'Mode' }) })).toThrow('named Mode');
});
