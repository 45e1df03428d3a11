import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { afterAll, expect } from 'vitest';
import { Check } from '../../src';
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

/** Copies an example's sources, without what earlier runs wrote. */
export function copyExample(name: string, folder: string): void {
  const filter = (path: string) => !/\/(dist|target)$/.test(path);
  cpSync(join(ROOT, 'examples', name), folder, { recursive: true, filter });
}

/** The commands under a heading of docs/languages.md. */
export function installLines(heading: string): string {
  const sections = readFileSync(join(ROOT, 'docs', 'languages.md'), 'utf8').split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return /```sh\n([^]*?)```/.exec(section!)![1];
}

/** Runs lines as a reader of the manual would, with this project as the clone. */
export function shell(cwd: string, lines: string, env: NodeJS.ProcessEnv = {}): Promise<string> {
  return run(cwd, ['bash', '-euc', lines], { CLONE: ROOT, ...env });
}

export function expectNoFindings(project: string): void {
  expect(Check.fromPaths([join(project, 'dist')]).findings).toEqual([]);
}

/** Runs the Java or the Go example. `cdk8s synth` hides what an app prints, so the app is then run by itself too. */
export async function expectCanaryRun(project: string, env: NodeJS.ProcessEnv = {}): Promise<void> {
  await run(project, [tool('cdk8s'), 'synth'], env);
  expect(objectsIn(join(project, 'dist')).map(({ kind }) => kind)).toContain('ApigConfig');
  expectNoFindings(project);
  const { app } = load(readFileSync(join(project, 'cdk8s.yaml'), 'utf8')) as { app: string };
  const printed = await shell(project, app, env);
  const canaries = Number(/(\d+) of 1000 visitors get the canary/.exec(printed)?.[1]);
  expect(Math.abs(canaries - 100), printed).toBeLessThan(35);
  expect(printed).toContain('a tester gets default/web-v2');
}
