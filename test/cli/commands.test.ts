import * as fs from 'node:fs';
import * as path from 'node:path';
import { dump } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { cli } from '../support/cli';
import { gateway, httpRoute, rule, shop } from '../support/http-routes';
import { scratchFolder } from '../support/scratch';

const yamlOf = (objects) => objects.map((object) => dump(object)).join('---\n');
const fileWith = (objects) => path.join(scratchFolder({ 'shop.yaml': yamlOf(objects) }), 'shop.yaml');
const saying = (text) => expect.stringContaining(text);
const orphan = [gateway(), httpRoute('web', [rule('/', 'web')])];

describe('the command line', () => {
  test.each(['check', 'explain', 'routes', 'test'])('%s --help has examples', (command) => {
    expect(cli([command, '--help'])).toMatchObject({ status: 0, stdout: saying('Examples:') });
  });

  test.each([
    [[], 'Usage:'],
    [['chekc'], 'Did you mean "check"?'],
    [['check', '--jsno', '.'], 'Did you mean "--json"?'],
    [['check', '.', '--gateway'], 'argument missing'],
    [['check'], 'give a file'],
    [['check', '--external', 'web', '.'], 'must be Kind/name'],
    [['explain', '.', 'shop.example.com'], 'needs a URL'],
    [['explain', '.', '-H', 'x', 'http://a/'], "'name: value'"],
    [['routes', 'nowhere'], 'no such file'],
    [['test', '--min-coverage', 'all', '.'], 'from 0 to 100'],
  ])('%j is unusable', (args, message) => {
    expect(cli(args)).toEqual({ status: 2, stdout: '', stderr: saying(message) });
  });

  test('colour needs a terminal, and NO_COLOR turns it off', () => {
    const hasColour = (options) => cli(['check', fileWith(orphan)], options).stdout.includes('\x1b[');
    expect([{ isTTY: true }, {}, { isTTY: true, env: { NO_COLOR: '1' } }].map(hasColour)).toEqual([true, false, false]);
  });
});

describe('check', () => {
  test('passes what is correct, and nothing that has no route', () => {
    expect(cli(['check', fileWith(shop())])).toMatchObject({ status: 0, stdout: saying('No findings') });
    expect(cli(['check', fileWith([gateway()])])).toMatchObject({ status: 1, stdout: saying('no routes') });
  });

  test('tells one mistake in 200 objects once', () => {
    const routes = Array.from({ length: 200 }, (_, index) => httpRoute(`r${index}`, [rule(`/${index}`, 'web')]));
    const file = fileWith([gateway(), ...routes]);
    const { stdout } = cli(['check', file]);
    expect(stdout).toContain('error missing-service (200)');
    expect(stdout.split('\n').length).toBeLessThan(15);
    expect(cli(['check', '--all', file]).stdout).toContain('HTTPRoute/default/r199');
  });

  test('a bad file makes the input unusable, and hides no finding of the others', () => {
    const folder = scratchFolder({ 'a.yaml': 'a: b\n c: d', 'b.yaml': yamlOf(orphan) });
    const { status, stdout } = cli(['check', '--json', folder]);
    const line =
      yamlOf(orphan)
        .split('\n')
        .findLastIndex((text) => text.includes('- name: web')) + 1;
    expect(status).toBe(2);
    expect(JSON.parse(stdout).findings).toMatchObject([
      { code: 'unreadable-file', severity: 'error', object: null, file: path.join(folder, 'a.yaml'), line: 2 },
      { code: 'missing-service', object: 'HTTPRoute/default/web', file: path.join(folder, 'b.yaml'), line },
    ]);
  });

  test('takes what exists elsewhere from flags or from a file', () => {
    const options = path.join(scratchFolder({ 'o.yaml': 'backends:\n  default/web:' }), 'o.yaml');
    expect(cli(['check', '--external', 'Secret/a, Service/web', fileWith(orphan)]).status).toBe(0);
    expect(cli(['check', '--options', options, fileWith(orphan)]).status).toBe(0);
  });

  test('fails on a warning only with --strict', () => {
    const file = fileWith([...shop(), httpRoute('x', [rule('/x', 'web')], { 'cdk8s-gateway/waive.nothing': 'No.' })]);
    expect([cli(['check', file]).status, cli(['check', '--strict', file]).status]).toEqual([0, 1]);
  });

  test('writes SARIF, with waivers as suppressions', () => {
    const waived = httpRoute('x', [rule('/x', 'x')], { 'cdk8s-gateway/waive.missing-service': 'Comes later.' });
    const { version, runs } = JSON.parse(cli(['check', '--sarif', fileWith([...orphan, waived])]).stdout);
    expect(version).toBe('2.1.0');
    expect(runs[0].tool.driver.rules).toMatchObject([{ id: 'missing-service' }]);
    const place = { artifactLocation: { uri: saying('shop.yaml') }, region: { startLine: expect.any(Number) } };
    expect(runs[0].results).toMatchObject([
      { ruleId: 'missing-service', level: 'error', locations: [{ physicalLocation: place }] },
      { suppressions: [{ kind: 'inSource', justification: 'Comes later.' }] },
    ]);
  });
});

describe('explain', () => {
  test("takes curl's options, and says why each candidate lost", () => {
    const args = ['-H', 'X-Canary: never', '-u', 'ann:hunter2', '-d', 'a=1', 'http://shop.example.com/'];
    const { status, stdout } = cli(['explain', fileWith(shop()), ...args]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/lost .* if header x-canary is "always"\n.*shop\.yaml:\d+\)\n +it needs: header x-canary/);
    expect(stdout).toContain('leads to default/web:80 90%, default/canary:80 10%');
    expect(stdout).toMatch(/The backend saw\n {2}POST \/\n[^]*authorization: Basic \*\*\*\n[^]*body "a=1"/);
  });
});

describe('routes', () => {
  test('lists the routes of a host in the order they are tried', () => {
    const lines = cli(['routes', fileWith(shop())])
      .stdout.trim()
      .split('\n');
    expect(lines.map((line) => line.split(/ {2,}/))).toEqual([
      ['Gateway default/edge'],
      ['HOST', 'MATCH', 'PROTECTIONS', 'FILTERS', 'BACKENDS'],
      ['shop.example.com', 'prefix /api', '-', 'URLRewrite', 'default/api:80'],
      ['shop.example.com', 'prefix / if header x-canary is "always"', '-', '-', 'default/canary:80'],
      ['shop.example.com', 'prefix /', '-', '-', 'default/web:80 90%, default/canary:80 10%'],
    ]);
  });

  test("draws a picture in which a manifest's text stays text", () => {
    const matches = [{ headers: [{ name: 'a', value: '"]-->x<b>' }] }];
    const file = fileWith([...shop(), httpRoute('x', [rule('/', 'web', { matches })])]);
    const { stdout } = cli(['routes', '--mermaid', file]);
    expect(stdout).toMatch(/^flowchart LR\n[^]*-->\|"10#37;"\| backend\d+/);
    expect(stdout).not.toMatch(/-->x|<b>/);
  });

  test('says so when nothing is served', () => {
    expect(cli(['routes', fileWith([gateway()])])).toMatchObject({ status: 2, stderr: saying('no routes') });
  });
});

describe('test', () => {
  const scenario = (url, status) => {
    const steps = [{ request: { url }, expect: { status } }, { advanceMs: 1 }];
    return dump({ name: 'a <b>', manifests: ['shop.yaml'], steps });
  };
  const folderWith = (files) => scratchFolder({ 'shop.yaml': yamlOf(shop()), '_notes.yaml': 'a: 1', ...files });
  const passing = scenario('http://shop.example.com/api', 200);
  const failing = scenario('http://other.example.com/', 200);

  test('exits 0, 1 or 2, and finds the scenarios in a folder', () => {
    const statusOf = (files) => cli(['test', folderWith(files)]).status;
    const folders = [{ 'a.yaml': passing }, { 'a.yaml': passing, 'b.yaml': failing }, { 'a.yaml': 'step: []' }, {}];
    expect(folders.map(statusOf)).toEqual([0, 1, 2, 2]);
  });

  test('a file past the size limit hides no scenario beside it', () => {
    const folder = folderWith({ 'a.yaml': passing, 'b.yaml': '' });
    fs.truncateSync(path.join(folder, 'b.yaml'), 65 * 2 ** 20);
    const stdout = expect.stringMatching(/PASS .*a\.yaml[^]*b\.yaml: is larger than the limit of 64 MiB/);
    expect(cli(['test', folder])).toMatchObject({ status: 2, stdout });
  });

  test('--json reports every file, with null for what is absent', () => {
    const folder = folderWith({ 'a.yaml': failing });
    const files = ['gone.yaml', 'a.yaml'].map((name) => path.join(folder, name));
    const { status, stdout } = cli(['test', '--json', ...files]);
    const refused = { status: 404, backend: null, port: null, pod: null, upstream: null, attempts: 0, notModelled: [] };
    expect(status).toBe(2);
    expect(JSON.parse(stdout).scenarios).toMatchObject([
      { file: files[0], error: saying('no such file') },
      {
        file: files[1],
        steps: [
          { observed: [refused], failures: ['status: expected 200, got 404'] },
          { observed: [], failures: [] },
        ],
      },
    ]);
  });

  test('coverage is that of all the scenarios together', () => {
    const folder = folderWith({ 'a.yaml': passing, 'b.yaml': scenario('http://shop.example.com/', 200) });
    expect(cli(['test', '--min-coverage', '75', folder]).status).toBe(0);
    expect(cli(['test', '--min-coverage', '76', folder])).toMatchObject({
      status: 1,
      stdout: saying('Coverage: 75% (routes 2 of 3, policies 1 of 1)'),
    });
  });

  test('--junit writes a case for each step', () => {
    const report = path.join(scratchFolder(), 'reports/junit.xml');
    cli(['test', '--junit', report, folderWith({ 'a.yaml': failing, 'b.yaml': 'steps: [' })]);
    const xml = fs.readFileSync(report, 'utf8');
    expect(xml).toContain('<testsuites name="cdk8s-gateway" tests="3" failures="1" errors="1">');
    expect(xml).toContain('<testsuite name="a &#60;b&#62;"');
    expect(xml).toContain('<failure message="status: expected 200, got 404">');
  });
});
