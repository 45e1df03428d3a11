import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { ROOT } from '../support/paths';

const pages = globSync(['*.md', 'docs/**/*.md', 'examples/*/README.md'], { cwd: ROOT }).sort();

function proseOf(file: string): string {
  return readFileSync(file, 'utf8').replace(/^( *)```[^]*?^\1```/gm, '');
}

/** The anchors that GitHub gives a page's headings. It numbers those that repeat. */
function anchorsOf(file: string): Set<string> {
  const anchors = new Set<string>();
  for (const [, heading] of proseOf(file).matchAll(/^#+ (.+)/gm)) {
    const slug = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-');
    let anchor = slug;
    for (let repeat = 1; anchors.has(anchor); repeat++) anchor = `${slug}-${repeat}`;
    anchors.add(anchor);
  }
  return anchors;
}

const anchors = new Map(pages.map((page) => [join(ROOT, page), anchorsOf(join(ROOT, page))]));

function resolves(link: string, from: string): boolean {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(from), path) : from;
  return anchor === undefined ? existsSync(target) : anchors.get(target)?.has(anchor) === true;
}

test.each(pages)('every relative link in %s leads somewhere', (page) => {
  const file = join(ROOT, page);
  const text = proseOf(file).replace(/`[^`\n]*`/g, '');
  const links = [...text.matchAll(/\]\(([^)\s]+)\)/g)].map(([, link]) => link).filter((link) => !/^\w+:/.test(link));
  expect(links.filter((link) => !resolves(link, file))).toEqual([]);
});
