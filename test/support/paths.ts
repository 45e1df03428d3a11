import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

/** A program from the project's development dependencies. */
export function tool(name: string): string {
  return join(ROOT, 'node_modules', '.bin', name);
}
