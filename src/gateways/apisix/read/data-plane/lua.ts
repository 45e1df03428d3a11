import type { Doubts } from '../../../../proxy/deadline';

/** What a variable can hold. Only a field of a JSON body is ever a number, a list, a map or null. */
export type Value = string | number | boolean | object | null | undefined;

const DECIMAL = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const OTHER_BASE = /^([-+]?)(0x[\da-f]+|0b[01]+|inf(?:inity)?)$/i;

/** LuaJIT's `tonumber`. */
export function toNumber(value: unknown): number | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined;
  const trimmed = value.trim();
  if (DECIMAL.test(trimmed)) return Number(trimmed);
  const [, sign, digits] = OTHER_BASE.exec(trimmed) ?? [];
  if (!digits) return undefined;
  return (sign === '-' ? -1 : 1) * (digits.startsWith('0') ? Number(digits) : Infinity);
}

/** Lua's `tostring`, which gives a number 14 digits. For a table it gives an address, which cannot be known. */
export function toText(value: NonNullable<Value> | null, doubts: Doubts): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'object') doubts.cannotModel('the text of a variable that holds a list, a map or null');
  if (typeof value !== 'number') return typeof value === 'boolean' ? String(value) : '';
  return String(Number(value.toPrecision(14)));
}

/** Lua's word for the type of a JSON value. */
export function typeOf(value: unknown): string {
  if (value === null) return 'userdata';
  return typeof value === 'object' ? 'table' : typeof value;
}

const DEEPEST_JSON = 1000;

/** Undefined for text that is not JSON, or is nested more deeply than APISIX reads. */
export function parseJson(text: string): Value {
  let depth = 0;
  let isInString = false;
  for (const [token] of text.length > DEEPEST_JSON ? text.matchAll(/\\.|["[\]{}]/gs) : []) {
    if (token === '"') isInString = !isInString;
    if (!isInString) depth += Number('[{'.includes(token)) - Number(']}'.includes(token));
    if (depth > DEEPEST_JSON) return undefined;
  }
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
