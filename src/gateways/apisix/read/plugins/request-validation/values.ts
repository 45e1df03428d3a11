/** The keywords that look at a value as a whole. */
import { isIPv4, isIPv6 } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { JsonType } from '../../../resources/plugins/json-schema';
import { formatNumber, typeOf } from '../../data-plane/lua';
import { Check, Checks, keyword, onlyFor, Site, unless } from './check';
import { isArray, isObject } from './tables';

const isString = (value: unknown) => typeof value === 'string';
const isNumber = (value: unknown) => typeof value === 'number';

const TYPES: Readonly<Record<JsonType, (value: unknown) => boolean>> = {
  object: isObject,
  array: isArray,
  table: (value) => typeOf(value) === 'table',
  string: isString,
  number: isNumber,
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
  null: (value) => value === null,
  function: () => false,
};

const DATE = String.raw`\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`;
const HOURS_AND_MINUTES = String.raw`([01]\d|2[0-3]):[0-5]\d`;
const TIME = String.raw`${HOURS_AND_MINUTES}:[0-5]\d(\.\d+)?(z|[+-]${HOURS_AND_MINUTES})`;

/** Any other format passes. */
const FORMATS = new Map<string | undefined, { test(text: string): boolean }>([
  ['email', /^[\w.-]+@[\w.-]+\.[a-z]{2,4}$/i],
  ['hostname', /^[a-z\d.-]+$/i],
  ['ipv4', { test: isIPv4 }],
  ['ipv6', { test: isIPv6 }],
  ['uuid', /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i],
  ['date', new RegExp(`^${DATE}$`)],
  ['date-time', new RegExp(`^${DATE}t${TIME}$`, 'i')],
  ['uri', /^[a-z][a-z\d+.-]*:\S*$/i],
]);

export function typeCheck({ schema }: Site): Check | undefined {
  return keyword(schema.type, (type) => {
    const tests = [type].flat().map((each) => TYPES[each]);
    const expected = isString(type) ? type : `one of ${type.join(', ')}`;
    return (value) =>
      tests.some((test) => test(value)) ? undefined : `wrong type: expected ${expected}, got ${typeOf(value)}`;
  });
}

export function valueChecks(site: Site): Checks {
  return [
    ...onlyFor(isString, stringChecks(site)),
    ...onlyFor(isNumber, numberChecks(site)),
    keyword(site.schema.enum, (members) => (value) => {
      const isListed = members.some((member) => isDeepStrictEqual(member, value));
      return unless(isListed, 'matches none of the enum values');
    }),
  ];
}

/** These come after the keywords that combine schemas. */
export function finalChecks({ schema }: Site): Checks {
  const hasFormat = keyword(
    FORMATS.get(schema.format),
    (format) => (text: string) => unless(format.test(text), `expect valid ${schema.format} format but got: ${text}`),
  );
  return [
    ...onlyFor(isString, [hasFormat]),
    keyword(schema.const, (only) => (value) => unless(isDeepStrictEqual(only, value), 'failed to check const value')),
  ];
}

function stringChecks({ schema, compiler, path }: Site): Checks<string> {
  const length = (bound: number | undefined, words: string, holds: (length: number, bound: number) => boolean) =>
    keyword(bound, (given) => (text: string) => {
      const characters = [...text].length;
      return holds(characters, given) ? undefined : `string too ${words} ${given}, got ${characters}`;
    });
  return [
    length(schema.minLength, 'short, expected at least', (actual, least) => actual >= least),
    length(schema.maxLength, 'long, expected at most', (actual, most) => actual <= most),
    keyword(schema.pattern, (source) => {
      const pattern = compiler.pattern(source, [...path, 'pattern']);
      return (text, doubts) =>
        pattern?.test(text, doubts)
          ? undefined
          : `failed to match pattern ${JSON.stringify(source)} with ${JSON.stringify(text)}`;
    }),
  ];
}

function numberChecks({ schema }: Site): Checks<number> {
  const bound = (given: number | undefined, words: string, holds: (value: number, bound: number) => boolean) =>
    keyword(
      given,
      (limit) => (value: number) =>
        holds(value, limit) ? undefined : `expected ${formatNumber(value)} to be ${words} ${formatNumber(limit)}`,
    );
  return [
    bound(schema.minimum, 'at least', (value, least) => value >= least),
    bound(schema.exclusiveMinimum, 'greater than', (value, floor) => value > floor),
    bound(schema.maximum, 'at most', (value, most) => value <= most),
    bound(schema.exclusiveMaximum, 'smaller than', (value, ceiling) => value < ceiling),
    bound(schema.multipleOf, 'a multiple of', isMultiple),
  ];
}

function isMultiple(value: number, unit: number): boolean {
  if (Number.isInteger(unit)) return value % unit === 0;
  const nearest = Math.round(value / unit);
  return Math.abs(value / unit - nearest) <= 1e-12 * (Math.abs(nearest) || 1);
}
