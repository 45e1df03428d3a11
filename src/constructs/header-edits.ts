import { distinct, ensure, headerValue, token } from './arguments';
import { HeaderEditsIntent } from './intent';
import { listOf, mapOf, struct, TEXT } from './shapes';

/** Changes to the headers of a request or a response. Values are plain text: no gateway expands anything in them. */
export interface HeaderEdits {
  /**
   * Headers that replace any of the same name.
   * @default - none
   */
  readonly set?: { [name: string]: string };
  /**
   * Headers that go after any of the same name.
   * @default - none
   */
  readonly add?: { [name: string]: string };
  /**
   * The names of headers to remove.
   * @default - none
   */
  readonly remove?: string[];
}

export const HEADER_EDITS = struct<HeaderEdits>({ set: mapOf(TEXT), add: mapOf(TEXT), remove: listOf(TEXT) });

export function headerEditsIntent(prop: string, { set = {}, add = {}, remove = [] }: HeaderEdits): HeaderEditsIntent {
  const names = [...Object.keys(set), ...Object.keys(add), ...remove];
  const lowerCase = names.map((name) => token(`each name in ${prop}`, name).toLowerCase());
  distinct(prop, lowerCase);
  ensure(!lowerCase.includes('host'), `${prop} cannot change Host: use replaceHost`);
  const lines = (headers: Record<string, string>) =>
    Object.entries(headers).map(([name, value]) => [name, headerValue(`${name} in ${prop}`, value, name)] as const);
  return { set: lines(set), add: lines(add), remove };
}
