import * as fs from 'node:fs';
import * as path from 'node:path';
import fc from 'fast-check';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../src/manifests/files/limits';
import { loadObjects, loadPaths } from '../../../src/manifests/files/load';
import { scratchFolder } from '../../support/scratch';

const object = (name = 'a') => `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\n`;
const load = (text) => loadObjects([text]);
const names = (loader) => loader.allDocuments().map(({ content }) => content.metadata.name);
const errorOf = (text) => load(text).errors[0];

describe('scalars mean what they mean to kubectl', () => {
  test.each([
    ['on', true],
    ['N', false],
    ['yes', true],
    ['oN', 'oN'],
    ['"on"', 'on'],
    ['~', null],
    ['010', 8],
    ['089', 89],
    ['0x1F', 31],
    ['-0b11', -3],
    ['1_000', 1000],
    ['1e3', 1000],
    ['1.10', 1.1],
    ['1:30', '1:30'],
    ['2020-01-01T00:00:00Z', '2020-01-01T00:00:00Z'],
    ['1.2.3', '1.2.3'],
    ['=', '='],
    ['!!str 1', '1'],
    ['!!binary aGk=', 'hi'],
    ['12e9999', '12e9999'],
  ])('%s', (typed, value) => {
    expect(load(`${object()}spec: ${typed}`).allDocuments()[0].content.spec).toBe(value);
  });
});

describe('documents', () => {
  const two = `# head\n---\n---\n${object('a')}---\n# only a comment\n---\n${object('b')}...\n`;

  test.each([
    ['LF', two],
    ['CRLF', two.replaceAll('\n', '\r\n')],
    ['a byte-order mark on each part', `\uFEFF${two.replace('---\n# only', '\uFEFF---\n# only')}`],
  ])('empty ones are skipped, and lines stay right: %s', (_, text) => {
    const loader = load(text);
    expect(names(loader)).toEqual(['a', 'b']);
    expect(loader.documents.map(({ source }) => source.lineOf(['metadata', 'name']))).toEqual([7, 14]);
    expect(loader.documents[1].source.lineOf(['metadata', 'absent', 3])).toBe(13);
  });

  test('lists are flattened, and the items of a typed list get its kind', () => {
    const { documents } = load('apiVersion: g/v1\nkind: IngressList\nitems:\n- metadata: {}\n- metadata: {}\n');
    expect(documents[1].content).toEqual({ apiVersion: 'g/v1', kind: 'Ingress', metadata: {} });
    expect(documents[1].source.lineOf([])).toBe(5);
    expect(load('{"apiVersion": "v1", "kind": "List", "items": null}').allDocuments()).toEqual([]);
  });

  test('anchors and merge keys are followed', () => {
    const [{ content }] = load(`${object()}x: &x { a: 1, b: 1 }\nspec: { <<: *x, b: 2 }`).allDocuments();
    expect(content.spec).toEqual({ a: 1, b: 2 });
  });

  test('of a repeated key the last counts, and it is noted', () => {
    const loader = load(`${object()}  name: b\n`);
    expect(names(loader)).toEqual(['b']);
    expect(loader.repeatedKeys).toMatchObject([{ line: 5 }]);
  });

  test('other YAML is passed over, but a damaged object is not', () => {
    expect(load('replicas: 3\n---\napiVersion: v2\nname: chart\n').allDocuments()).toEqual([]);
    expect(errorOf(`---\n${object().replace('kind', 'Kind')}`)).toMatchObject({
      line: 2,
      reason: expect.stringContaining('"Kind"'),
    });
  });
});

describe('what cannot be read is refused with its cause and its line', () => {
  const laughs = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${Array(9).fill(`*k${i}`)}]`);
  const ladder = Array.from({ length: 120 }, (_, i) => `k${i + 1}: &k${i + 1} [*k${i}]`);

  test.each([
    [`${object('{{ include "name" . }}')}`, 4, 'helm template'],
    [`{{- if .Values.on }}\n${object()}{{- end }}`, 1, 'helm template'],
    [`${object()}hosts:\n- *.example.com`, 6, 'in quotes'],
    [['k0: &k0 x', ...laughs].join('\n'), 8, 'aliases expand'],
    [['k0: &k0 x', ...ladder].join('\n'), 100, 'aliases nest'],
    [`\`\`\`yaml\n${object()}\`\`\``, 1, 'Markdown fence'],
    [object().replace('kind: ', 'kind:\u00A0'), 2, 'no-break space'],
    ['// a note\n{\n"kind": "List"\n}', 1, 'JSON has none'],
    [`[${'0,'.repeat(2_000_001)}]`, undefined, 'more than 2000000 lines and entries'],
    [`[${'a: 0,\n'.repeat(1_000_001)}]`, undefined, 'more than 2000000 lines and entries'],
    ['a: &a [*a]', 1, 'contains it'],
    ['['.repeat(100_000), 1, 'nested more than 100'],
    [Buffer.from(`\uFEFF${object()}`, 'utf16le').toString(), 1, 'UTF-16'],
  ])('case %#', (text, line, cause) => {
    expect(errorOf(text)).toMatchObject({ line, reason: expect.stringContaining(cause) });
  });

  test.each(['password: hunter2: x', 'password: *hunter2', 'password: !hunter2'])('without quoting %s', (text) => {
    expect(errorOf(text).message).not.toContain('hunter2');
  });

  test('an object that contains itself', () => {
    const loop = { apiVersion: 'v1', kind: 'Service', spec: {} };
    loop.spec = loop;
    expect(loadObjects([loop]).errors[0].message).toContain('nested');
  });
});

describe('paths', () => {
  const files = { 'b.yml': object('b'), 'a/x.yaml': object('a'), 'node_modules/x.yaml': object('c'), 'README.md': ':' };

  test('a folder is read to any depth, in order, and each file once', () => {
    const folder = scratchFolder(files);
    expect(names(loadPaths([folder, path.join(folder, 'b.yml')]))).toEqual(['a', 'b']);
    expect(names(loadPaths([path.join(folder, 'a*/*.yaml')]))).toEqual(['a']);
  });

  test('one bad file hides no other', () => {
    const folder = scratchFolder({ ...files, 'a.yaml': 'a: [', 'big.yaml': '' });
    fs.truncateSync(path.join(folder, 'big.yaml'), MAX_FILE_BYTES + 1);
    const { documents, errors } = loadPaths([folder, path.join(folder, 'gone.yaml'), path.join(folder, '*.json')]);
    expect(documents).toHaveLength(2);
    expect(errors.map(({ reason }) => reason)).toEqual(
      ['YAML or JSON', '64 MiB', 'no such file', 'no file matches'].map((text) => expect.stringContaining(text)),
    );
  });
});

describe('properties', () => {
  const runs = { seed: 1, numRuns: 300 };

  test('any JSON value survives, as JSON and as YAML', () => {
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 3 }), (spec) => {
        const content = JSON.parse(JSON.stringify({ apiVersion: 'v1', kind: 'Thing', spec }));
        for (const text of [JSON.stringify(content, null, '\t'), dump(content, { forceQuotes: true })]) {
          expect(load(text).allDocuments()[0].content).toEqual(content);
        }
      }),
      runs,
    );
  });

  test('damaged text ends in documents or a located error', () => {
    const text = `${object()}spec: &s\n  ports: [{ port: 80 }]\n  note: |\n    x\n---\n${object()}spec: { a: "b" }\n`;
    const syntax = fc.string({ unit: fc.constantFrom(...'*&!{}[]:-"\'#|>?<s\n\t ') });
    const damage = fc.tuple(fc.nat(text.length), fc.nat(6), syntax);
    fc.assert(
      fc.property(damage, ([at, cut, insert]) => {
        const { documents, errors } = load(text.slice(0, at) + insert + text.slice(at + cut));
        for (const { source } of documents) expect(source.lineOf(['spec', 'ports', 0])).toBeGreaterThan(0);
        for (const { line } of errors) expect(line).toBeGreaterThan(0);
      }),
      runs,
    );
  });
});
