/**
 * What the compiler checks for typed callers, checked again at run time for the others. Without it a mistyped prop
 * would be dropped, and with it perhaps a protection. Errors give a value's type, as the value may be a key.
 */
import type { ApiObjectMetadata, Duration } from 'cdk8s';
import type { ISecret, SecretValue } from 'cdk8s-plus-28';
import { Construct } from 'constructs';
import { didYouMean } from '../manifests/spelling';
import { isRecord } from '../manifests/validate';
import { ensure, ensureValue } from './arguments';
import type { IExtension } from './extension';

/** Throws unless the value fits. `what` is the prop's path. */
export type Shape = (what: string, value: unknown) => void;
type RequiredShape = Shape & { readonly isRequired: true };

/** A shape for every prop of a struct, so that a new prop does not compile until it has one. */
export type Fields<T> = { readonly [K in keyof T]-?: undefined extends T[K] ? Shape : RequiredShape };

function typeOf(value: unknown): string {
  if (value === undefined || value === null) return 'missing';
  if (Array.isArray(value)) return 'a list';
  if (!isRecord(value)) return `a ${typeof value}`;
  const className = value.constructor?.name ?? 'Object';
  return className === 'Object' ? 'a plain object' : `an instance of ${className}`;
}

function ensureType(fits: boolean, what: string, value: unknown, wanted: string): asserts fits {
  if (!fits) throw new Error(`${what} must be ${wanted}, but is ${typeOf(value)}`);
}

function shape(wanted: string, fits: (value: unknown) => boolean): Shape {
  return (what, value) => ensureType(fits(value), what, value, wanted);
}

export const TEXT = shape('a string', (value) => typeof value === 'string');
export const NUMBER = shape('a number', (value) => typeof value === 'number');
export const FLAG = shape('true or false', (value) => typeof value === 'boolean');
/** For data that something else validates. */
export const DATA = shape('an object', isRecord);

export function required(inner: Shape): RequiredShape {
  return Object.assign((what: string, value: unknown) => inner(what, value), { isRequired: true as const });
}

/** One of our own classes. `example` shows how to get one. */
export function instanceOf(type: { readonly prototype: object }, example: string): Shape {
  return shape(example, (value) => type.prototype.isPrototypeOf(value as object));
}

export function memberOf(name: string, members: Record<string, string>): Shape {
  const names = Object.keys(members).map((key) => `${name}.${key}`);
  return (what, value) =>
    ensureValue(Object.values(members).includes(value as string), what, value, `be one of ${names.join(', ')}`);
}

export function listOf(item: Shape): Shape {
  return (what, value) => {
    ensureType(Array.isArray(value), what, value, 'a list');
    for (const [index, each] of value.entries()) item(`${what}[${index}]`, each);
  };
}

export function mapOf(entry: Shape): Shape {
  return (what, value) => {
    ensureType(isRecord(value), what, value, 'an object');
    for (const [key, each] of Object.entries(value)) entry(`${what}.${key}`, each);
  };
}

export function struct<T>(fields: Fields<T>): Shape {
  return (what, value) => checkFields(fields, value, what, `${what}.`);
}

/** Checks the props or options of a call. */
export function checkProps<T>(props: T, fields: Fields<NoInfer<T>>): void {
  checkFields(fields, props, 'the props', '');
}

function checkFields(fields: Readonly<Record<string, Shape>>, value: unknown, what: string, prefix: string): void {
  const names = Object.keys(fields);
  const isStruct = isRecord(value) && !('_intent' in value) && !Construct.isConstruct(value);
  if (!isStruct) ensureType(false, what, value, `an object such as { ${names[0]}: … }`);
  for (const name of Object.keys(value)) {
    if (value[name] === undefined || Object.hasOwn(fields, name)) continue;
    const hint = `${didYouMean(name, names)} The props are ${names.toSorted().join(', ')}.`;
    throw new Error(`there is no prop ${prefix}${name}.${hint}`);
  }
  for (const name of names) {
    ensure(value[name] !== null, `${prefix}${name} cannot be null: give a value, or leave it out`);
    if (value[name] !== undefined || 'isRequired' in fields[name]) fields[name](prefix + name, value[name]);
  }
}

// These come from other packages, of which an app may hold several copies, so they are known by their members.

export const DURATION = shape(
  'a Duration of cdk8s, such as Duration.seconds(5)',
  (value) => typeof (value as Duration | undefined)?.toMilliseconds === 'function',
);

export const SECRET = shape(
  'a Secret of cdk8s-plus, such as Secret.fromSecretName(…)',
  (value) => isRecord(value) && isRecord(value.node) && typeof (value as Partial<ISecret>).name === 'string',
);

export const SECRET_VALUE = struct<SecretValue>({ secret: required(SECRET), key: required(TEXT) });

export const EXTENSIONS = listOf(
  shape(
    'an extension, such as ApisixPlugin.custom(…), new ApigRouteExtension(…) or an ApigeePolicy',
    (value) => isRecord(value) && typeof (value as Partial<IExtension>).vendor === 'string',
  ),
);

export const METADATA = struct<ApiObjectMetadata>({
  name: TEXT,
  namespace: TEXT,
  labels: DATA,
  annotations: DATA,
  finalizers: listOf(TEXT),
  ownerReferences: listOf(DATA),
});
