import { InputError } from '../../proxy/input-error';

/** Unusable input, with its place. */
export class FileError extends InputError {
  constructor(
    public readonly file: string,
    public readonly line: number | undefined,
    public readonly reason: string,
  ) {
    super(`${formatLine(file, line)}: ${reason}`);
  }
}

export function formatLine(file: string, line: number | undefined): string {
  return line === undefined ? file : `${file}:${line}`;
}
