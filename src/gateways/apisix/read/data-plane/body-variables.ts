import { isRecord } from '../../../../manifests/validate';
import type { Pair } from '../../../../proxy/url';
import { parameterTable, RequestContext, tableOf } from './context';
import { decodeJson } from './json';
import type { Value } from './lua';
import type { Getter } from './variables';

const JSON_PATH_STEP = /(\.\.)|\.?(?:([^.[\]*]+)|\*|\[(?:\*|(\d+)|'([^']*)'|"([^"]*)")\])/gy;

function multipartFields(body: string, contentType: string): Pair[] {
  const [, boundary] = /boundary="?([^";]+)/.exec(contentType) ?? [];
  return (boundary ? body.split(`--${boundary}`) : []).flatMap((part): Pair[] => {
    const blankLine = /\r?\n\r?\n/.exec(part);
    const [, name] = /[ ;]name="?([^";\r\n]+)/.exec(part.slice(0, blankLine?.index ?? 0)) ?? [];
    return name ? [[name, part.slice(blankLine!.index + blankLine![0].length).replace(/\r?\n$/, '')]] : [];
  });
}

function parsedBody(context: RequestContext): Value {
  const type = context.header('content-type') ?? '';
  const { body } = context.request;
  if (type.includes('application/json')) return decodeJson(body).value;
  if (type.includes('application/x-www-form-urlencoded')) return Object.fromEntries(parameterTable(body));
  return type.includes('multipart/form-data') ? Object.fromEntries(tableOf(multipartFields(body, type))) : undefined;
}

function childrenOf(value: Value): Value[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}

function fieldOf(value: Value, name: string): Value {
  return isRecord(value) && Object.hasOwn(value, name) ? (value[name] as Value) : undefined;
}

function withDescendants(value: Value): Value[] {
  return [value, ...childrenOf(value).flatMap(withDescendants)];
}

function stepOf([, descent, name, index, ...quoted]: RegExpMatchArray): (value: Value) => Value[] {
  if (descent) return withDescendants;
  if (index) return (value) => (Array.isArray(value) ? [value[Number(index)]] : []);
  const field = name ?? quoted[0] ?? quoted[1];
  return field === undefined ? childrenOf : (value) => [fieldOf(value, field)];
}

/** What follows `post_arg.`. Undefined for a JSONPath with filters, slices or unions. */
export function bodyField(path: string): Getter | undefined {
  if (!/[[*]|\.\./.test(path)) {
    const names = path.split('.');
    return (context) => names.reduce(fieldOf, parsedBody(context));
  }
  const tokens = [...path.matchAll(JSON_PATH_STEP)];
  if (tokens.map(([token]) => token).join('') !== path) return undefined;
  const steps = tokens.map(stepOf);
  return (context) => {
    // Without repeats, which a path with many `..` would multiply.
    const found = steps.reduce((values, step) => [...new Set(values.flatMap(step))], [parsedBody(context)]);
    const present = found.filter((value) => value !== undefined);
    return present.length > 0 ? present : undefined;
  };
}

/** A JSON body in which the field has this value. */
export function bodyWith(path: string, value: string): string {
  return JSON.stringify(path.split('.').reduceRight<unknown>((inner, name) => ({ [name]: inner }), value));
}
