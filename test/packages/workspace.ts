import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';
import { ROOT, tool } from '../support/paths';
import { run } from '../support/run';
import { objectsIn } from '../support/yaml-files';

/** Installs and compilers are slow, on a cold cache most of all. */
export const SLOW = { timeout: 1_200_000 };

/** A folder outside the project, where only what gets installed is found. It is removed after the file's tests. */
export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'cdk8s-gateway-'));
  afterAll(() => rmSync(folder, { recursive: true }), SLOW.timeout);
  return folder;
}

/** Builds a language's packages into `workspace/dist`, copies its example beside them, and gives the copy's folder. */
export async function exampleWithPackages(workspace: string, language: string, flags: string[] = []): Promise<string> {
  const outdir = join(workspace, 'dist');
  await run(ROOT, [tool('projen'), 'package:local', '--target', language, '--outdir', outdir, ...flags]);
  const example = join(workspace, 'examples', language);
  cpSync(join(ROOT, 'examples', language), example, { recursive: true });
  return example;
}

/** The Java and Go programs print the same two lines. */
export function expectCanaryRun(example: string, printed: string): void {
  const canaries = Number(/(\d+) of 1000 visitors get the canary/.exec(printed)?.[1]);
  expect(Math.abs(canaries - 100)).toBeLessThan(35);
  expect(printed).toContain('a tester gets default/web-v2');
  expect(objectsIn(join(example, 'dist')).map(({ kind }) => kind)).toContain('ApigConfig');
}
