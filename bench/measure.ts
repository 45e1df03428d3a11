import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..');

/** Removed when the benchmark ends. */
export const SCRATCH = mkdtempSync(join(tmpdir(), 'bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** In milliseconds. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median of each measurement. They take turns, so that a busy moment hits them all alike. */
export function inTurns(rounds: number, ...measurements: (() => number)[]): number[] {
  const samples = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map((_, index) => median(samples.map((round) => round[index])));
}

/** Runs a program to its end, and throws if it could not do its work. Exit status 1 is a result. */
export function run(program: string, args: readonly string[], okStatuses = [0]): { stdout: string; stderr: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (!okStatuses.includes(status!))
    throw new Error(`${program} ${args.join(' ')}: ${error?.message ?? stderr + stdout}`);
  return { stdout, stderr };
}

/** Runs one of `jobs.ts` in a new process, so that no measurement warms up or litters the next. */
export function job<Result>(name: string, ...args: unknown[]): Result {
  const script = ['--expose-gc', '-r', 'ts-node/register/transpile-only', join(__dirname, 'jobs.ts')];
  return JSON.parse(run(process.execPath, [...script, name, JSON.stringify(args)]).stdout);
}

export type Target = { readonly atLeast: number } | { readonly atMost: number };

export function report(what: string, value: number, target: Target | undefined, detail: string): void {
  const isMet = target && ('atLeast' in target ? value >= target.atLeast : value <= target.atMost);
  const goal = target && ('atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`);
  const verdict = target ? `${goal} ${isMet ? 'met' : 'MISSED'}` : '';
  console.log(`${what.padEnd(62)} ${value.toFixed(2).padStart(7)}  ${verdict.padEnd(13)} ${detail}`);
}
