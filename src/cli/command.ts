import { parseArgs, ParseArgsConfig } from 'node:util';
import { Loader, loadPaths } from '../manifests/files/load';
import { didYouMean } from '../manifests/spelling';
import { InputError } from '../proxy/input-error';
import { printable } from '../simulator/describe';
import { Terminal } from './terminal';

export const EXIT = { fine: 0, failed: 1, unusable: 2 } as const;

export interface Command {
  readonly name: string;
  /** One line, for the list of commands. */
  readonly summary: string;
  /** What `--help` prints: usage, options and examples. */
  readonly help: string;
  /** Returns the exit status. Throws an `InputError` for unusable input. */
  run(args: string[], terminal: Terminal): number;
}

type Options = NonNullable<ParseArgsConfig['options']>;
export type Parsed<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>>;

/** The options and the other arguments of a command. */
export function parseCommand<const O extends Options>(args: string[], options: O): Parsed<O> {
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option' || Object.hasOwn(options, token.name)) continue;
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new InputError(`unknown option ${token.rawName}.${didYouMean(token.rawName, known) || ' See --help.'}`);
  }
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

/** The manifests at a command's PATH arguments. */
export function loadArguments(paths: readonly string[], terminal: Terminal): Loader {
  if (paths.length === 0) throw new InputError('give a file, a folder or - for standard input. See --help.');
  return loadPaths(paths, (file) => terminal.progress(`reading ${file}`));
}

/** Unusable input needs only its message. Anything else is our own fault, and its stack helps to find it. */
export function describeError(error: unknown): string {
  if (error instanceof InputError) return error.message.split('\n').map(printable).join('\n');
  return `this is a bug in cdk8s-gateway; please report it.\n${error instanceof Error ? error.stack : error}`;
}
