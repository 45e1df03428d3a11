/** The `headers` of the two rewriting plugins: either `add`, `set` and `remove`, or a flat map that means `set`. */
import { isRecord } from '../../../../manifests/validate';
import type { PluginReader } from './plugin';

export const ACTIONS = ['add', 'set', 'remove'];

export function isFlat(headers: object): boolean {
  return !Object.entries(headers).some(([key, value]) => ACTIONS.includes(key) && typeof value === 'object');
}

/** As written, since validation leaves out what fits neither form. */
export function writtenHeaders(reader: PluginReader): Readonly<Record<string, unknown>> {
  const headers = reader.written('headers');
  return isRecord(headers) ? headers : {};
}

/** Header changes in their full form. */
export function headerChanges<Changes extends object>(headers: object = {}, reader: PluginReader): Changes {
  const written = writtenHeaders(reader);
  if (!isFlat(written)) return headers as Changes;
  for (const [name, value] of Object.entries(written)) {
    if (name === '') reader.refuse('must not have an empty name.', 'headers');
    if (typeof value !== 'string' && typeof value !== 'number') {
      reader.refuse('must be a string or a number.', 'headers', name);
    }
  }
  return { set: headers } as Changes;
}
