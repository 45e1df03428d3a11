import * as fs from 'node:fs';
import * as path from 'node:path';
import { describe, expect, it } from 'vitest';
import { ingress, web } from '../analysis/diff/fixtures';
import { cli } from '../support/cli';
import { scratchFolder } from '../support/scratch';

function project(files: Record<string, string> = {}) {
  const folder = scratchFolder({
    'old.json': JSON.stringify(web()),
    'new.json': JSON.stringify(web({}, { service: 'v2' })),
    ...files,
  });
  const at = (name: string) => path.join(folder, name);
  const diff = (...args: string[]) =>
    cli(['diff', '--external', 'Service/*', ...args.map((arg) => (/\.(json|yaml)$/.test(arg) ? at(arg) : arg))]);
  return { at, diff };
}

describe('diff', () => {
  it('exits with 0 where nothing changed, and with 1 where something did', () => {
    const { diff } = project();
    expect(diff('old.json', 'old.json')).toMatchObject({ status: 0, stdout: 'No change found.\n' });
    const { status, stdout } = diff('old.json', 'new.json');
    expect(status).toBe(1);
    expect(stdout).toContain('GET http://shop.test/ was 200 from default/web:80, now 200 from default/v2:80');
  });

  it('prints observations in JSON as test does', () => {
    const { changes } = JSON.parse(project({ 'none.yaml': '' }).diff('--json', 'old.json', 'none.yaml').stdout);
    expect(changes).toMatchObject([
      {
        kind: 'no-longer-served',
        request: { url: 'http://shop.test/' },
        before: { status: 200, backend: 'default/web' },
        after: { status: 404, backend: null, upstream: null },
      },
    ]);
  });

  it('accepts a change for as long as it stays the same, whatever its object is called', () => {
    const { at, diff } = project({
      'renamed.json': JSON.stringify([ingress('site', { service: 'v2' })]),
      'other.json': JSON.stringify(web({}, { service: 'v3' })),
    });
    const against = (file: string, ...args: string[]) => diff('--accepted', 'ok.yaml', ...args, 'old.json', file);
    expect(against('new.json', '--accept').status).toBe(0);
    fs.writeFileSync(at('ok.yaml'), fs.readFileSync(at('ok.yaml'), 'utf8').replace('reason: ""', 'reason: planned'));

    expect(against('renamed.json')).toMatchObject({ status: 0, stdout: 'No change found, and 1 accepted.\n' });
    expect(against('other.json')).toMatchObject({ status: 1, stdout: expect.stringContaining('no longer found') });
    against('new.json', '--accept');
    expect(fs.readFileSync(at('ok.yaml'), 'utf8')).toMatch(/^version: 1\n[^]*reason: "planned"/);
  });

  it.each(['accepted:', 'accepted:\n- id: 012345678901\n  reason:'])(
    'reads a file as it is left by hand: %j',
    (rest) => {
      const { diff } = project({ 'ok.yaml': `version: 1\n${rest}` });
      expect(diff('--accepted', 'ok.yaml', 'old.json', 'old.json')).toMatchObject({ status: 0, stderr: '' });
    },
  );

  it.each([
    [['old.json'], /takes two paths/],
    [['old.json', 'absent.json'], /absent.json: no such file/],
    [['-', '-'], /only one side/],
    [['--accept', 'old.json', 'new.json'], /needs --accepted/],
    [['--accepted', 'later.yaml', 'old.json', 'new.json'], /later.yaml:1: version must be 1/],
    [['--accepted', 'cut.yaml', 'old.json', 'new.json'], /cut.yaml:3: accepted\[0\].id must be the 12 characters/],
    [['--requests', 'requests.yaml', 'old.json', 'new.json'], /requests.yaml:1: \[0\].url must be/],
    [['--new-gateway', 'apisx', 'old.json', 'new.json'], /Did you mean "apisix"/],
    [['none.yaml', 'none.yaml'], /nothing to compare/],
  ])('refuses %j', (args, message) => {
    const files = {
      'later.yaml': 'version: 2\naccepted: []',
      'cut.yaml': 'version: 1\naccepted:\n- id: 66ae95',
      'requests.yaml': '- url: shop.test',
      'none.yaml': '',
    };
    expect(project(files).diff(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});
