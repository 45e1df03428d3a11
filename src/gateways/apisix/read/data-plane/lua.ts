import type { Doubts } from '../../../../proxy/deadline';

/** What a variable can hold. Only a field of a JSON body is ever a list, a map or null. */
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

/** Lua's `tostring`. For a table it gives an address, which cannot be known. */
export function toText(value: NonNullable<Value> | null, doubts: Doubts): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'object') doubts.cannotModel('the text of a variable that holds a list, a map or null');
  if (typeof value !== 'number') return typeof value === 'boolean' ? String(value) : '';
  return formatNumber(value);
}

/** C's `%.14g`. */
export function formatNumber(value: number): string {
  const rounded = Number(value.toPrecision(14));
  const size = Math.abs(rounded);
  const isPlain = size === 0 || (size >= 1e-4 && size < 1e14);
  return isPlain ? String(rounded) : rounded.toExponential().replace(/(?<=e.)\d$/, '0$&');
}

/** Lua's word for the type of a JSON value. */
export function typeOf(value: unknown): string {
  if (value === null) return 'userdata';
  return typeof value === 'object' ? 'table' : typeof value;
}
