import * as fs from 'node:fs';
import * as path from 'node:path';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { Check } from '../src/analysis/check/check';
import { findingsByTable } from '../src/analysis/check/findings';
import { scalarsAsKubectl } from '../src/manifests/files/scalars';
import { parseYaml } from '../src/manifests/files/yaml-file';

const FOLDER = path.join(__dirname, 'findings');
const tables = [...findingsByTable()].map(([name, kinds]) => [name, kinds.map(({ code }) => code)] as const);

/** `{ faulty, fixed }` and any options of a check. Keys that start with `_` or `x-` hold anchors. */
function fixtureOf(table: string, code: string) {
  const file = path.join(FOLDER, table, `${code}.yaml`);
  const [[fixture]] = parseYaml(file, fs.readFileSync(file, 'utf8'), scalarsAsKubectl()).readings;
  const fields = Object.entries(fixture as object).filter(([key]) => !/^(_|x-)/.test(key));
  const { faulty, fixed, ...options } = Object.fromEntries(fields);
  return { faulty: Check.fromManifests(faulty.flat(), options), fixed: Check.fromManifests(fixed.flat(), options) };
}

describe.each(tables)('%s', (table, codes) => {
  test.each(codes)('%s is found when faulty, and not when fixed', (code) => {
    const { faulty, fixed } = fixtureOf(table, code);
    expect(faulty.findings.map((finding) => finding.code)).toContain(code);
    expect(fixed.findings.filter((finding) => finding.code === code || finding.severity === 'error')).toEqual([]);
  });
});

test('no two findings share a code', () => {
  const codes = tables.flatMap(([, each]) => each);
  expect(codes.filter((code, index) => codes.indexOf(code) !== index)).toEqual([]);
});

test('every fixture is for a finding that exists', () => {
  const expected = tables.flatMap(([table, codes]) => codes.map((code) => `${table}/${code}.yaml`));
  expect(globSync('*/*.yaml', { cwd: FOLDER }).filter((file) => !expected.includes(file))).toEqual([]);
});
