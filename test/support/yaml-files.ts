import { readFileSync } from 'node:fs';
import { loadAll } from 'js-yaml';
import { globSync } from 'tinyglobby';

/** Every document under a folder, read without the loader that is under test. */
export function objectsIn(folder: string): any[] {
  return globSync('**/*.{yaml,yml}', { cwd: folder, absolute: true })
    .sort()
    .flatMap((file) => loadAll(readFileSync(file, 'utf8')))
    .filter((object) => object);
}
