import * as fs from 'node:fs';
import * as path from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type * as Tinyglobby from 'tinyglobby';
import { FileError } from './file-error';
import { MAX_FILE_BYTES } from './limits';
import { compareText } from '../../proxy/collections';
import { lazy } from '../../proxy/lazy';

const tinyglobby = lazy((): typeof Tinyglobby => require('tinyglobby'));

export const STANDARD_INPUT = '-';
const CHUNK_BYTES = 64 * 1024;
const PIPE_WAIT_MS = 5;

export function displayName(file: string): string {
  return file === STANDARD_INPUT ? '<stdin>' : file;
}

/** The files that a file, folder or glob stands for, in a stable order. `base` is the folder it is relative to. */
export function filesAt(place: string, base?: string): string[] {
  const within = (file: string) => (base === undefined || path.isAbsolute(file) ? file : path.join(base, file));
  const target = within(place);
  if (target === STANDARD_INPUT) return [target];
  const stats = asFileError(target, () => fs.statSync(target, { throwIfNoEntry: false }));
  if (stats?.isDirectory()) {
    const files = glob('**/*.{yaml,yml,json,YAML,YML,JSON}', target).map((file) => path.join(target, file));
    if (files.length === 0) throw new FileError(target, undefined, 'this folder has no .yaml, .yml or .json file.');
    return files;
  }
  if (stats) return [target];
  if (!tinyglobby().isDynamicPattern(place)) throw new FileError(target, undefined, 'no such file or folder.');
  const files = glob(place, base).map(within);
  if (files.length === 0) throw new FileError(target, undefined, 'no file matches this pattern.');
  return files;
}

function glob(pattern: string, cwd?: string): string[] {
  const options = { cwd, ignore: ['**/node_modules/**'], absolute: path.isAbsolute(pattern) };
  return tinyglobby().globSync(pattern, options).sort(compareText);
}

/** Reads in chunks, since a pipe does not tell its size beforehand. */
export function readText(file: string): string {
  return asFileError(displayName(file), () => {
    const descriptor = file === STANDARD_INPUT ? 0 : fs.openSync(file, 'r');
    try {
      const chunks: Buffer[] = [];
      let size = 0;
      for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
        chunks.push(chunk);
        size += chunk.length;
        if (size > MAX_FILE_BYTES) {
          const reason = `is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB. Split it into several files.`;
          throw new FileError(displayName(file), undefined, reason);
        }
      }
      return Buffer.concat(chunks).toString();
    } finally {
      if (file !== STANDARD_INPUT) fs.closeSync(descriptor);
    }
  });
}

function readChunk(descriptor: number): Buffer {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (;;) {
    try {
      return buffer.subarray(0, fs.readSync(descriptor, buffer));
    } catch (error) {
      // A non-blocking pipe whose writer, such as `helm template`, has not caught up yet.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PIPE_WAIT_MS);
    }
  }
}

/** Runs a file operation, and turns the system's refusal into a message about that file. */
export function asFileError<T>(file: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const { code, errno, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new FileError(file, undefined, `${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`);
  }
}
