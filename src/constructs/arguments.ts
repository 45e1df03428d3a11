/** Checks of what users pass in. Each returns the value, and throws an error that names it and says what to do. */
import { Duration } from 'cdk8s';
import { IConstruct } from 'constructs';
import { HIDDEN, namesCredential, withoutCredentials } from '../manifests/credential-names';
import { isDnsLabel, isDnsSubdomain } from '../manifests/names';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const PATH_TEXT = /^(?:[\w\-.~!$&'()+,;=:@/]|%[\dA-Fa-f]{2})*$/;
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS', 'CONNECT', 'TRACE'];

export function ensure(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export function ensureValue(condition: unknown, what: string, value: unknown, demand: string): asserts condition {
  if (!condition) throw new Error(`${what} must ${demand}, but is ${shown(value)}`);
}

function shown(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(withoutCredentials(value)) : JSON.stringify(value);
}

/** Puts the construct's path in front of an argument error. */
export function within<T>(scope: IConstruct, make: () => T): T {
  try {
    return make();
  } catch (error) {
    (error as Error).message = `${scope.node.path}: ${(error as Error).message}`;
    throw error;
  }
}

export function wholeNumber(what: string, value: number, minimum: number, maximum = 2 ** 31 - 1): number {
  const fits = Number.isInteger(value) && value >= minimum && value <= maximum;
  ensureValue(fits, what, value, `be a whole number from ${minimum} to ${maximum}`);
  return value;
}

export function portNumber(what: string, value: number): number {
  return wholeNumber(what, value, 1, 65535);
}

export function milliseconds(what: string, duration: Duration): number {
  return wholeNumber(`${what}, in milliseconds,`, Math.round(duration.toMilliseconds({ integral: false })), 1);
}

export function wholeSeconds(what: string, duration: Duration, minimum = 1): number {
  return wholeNumber(`${what}, in seconds,`, duration.toSeconds({ integral: false }), minimum);
}

export function notEmpty<T>(what: string, items: readonly T[]): readonly T[] {
  ensureValue(Array.isArray(items) && items.length > 0, what, items, 'be a list of at least one');
  return items;
}

export function distinct(what: string, names: readonly string[]): readonly string[] {
  const seen = new Set<string>();
  for (const name of names) {
    ensure(!seen.has(name), `${what} has ${name} twice`);
    seen.add(name);
  }
  return names;
}

/** The name of a header or a cookie. */
export function token(what: string, name: string): string {
  ensureValue(typeof name === 'string' && TOKEN.test(name), what, name, 'be a name with no spaces or separators');
  return name;
}

export function valueToShow(name: string, value: string): string {
  return namesCredential(name) ? HIDDEN : value;
}

/** `name` is that of the header or parameter, where the value could be a credential. */
export function headerValue(what: string, value: string, name = ''): string {
  const fits = typeof value === 'string' && /^[!-~](?:[ -~]*[!-~])?$/.test(value);
  ensureValue(
    fits,
    what,
    valueToShow(name, value),
    'be printable ASCII on one line, not empty, and with no space at either end',
  );
  return value;
}

export function methodName(what: string, method: string): string {
  const name = String(method).toUpperCase();
  ensureValue(METHODS.includes(name), what, method, `be one of ${METHODS.join(', ')}`);
  return name;
}

export function dnsLabel(what: string, name: string): string {
  const fits = typeof name === 'string' && isDnsLabel(name);
  ensureValue(fits, what, name, 'be up to 63 lower-case letters, digits and inner dashes');
  return name;
}

export function objectName(what: string, name: string): string {
  const fits = typeof name === 'string' && isDnsSubdomain(name);
  ensureValue(fits, what, name, 'be up to 253 lower-case letters, digits, and dashes or single dots between them');
  return name;
}

export function hostName(what: string, host: string): string {
  const name = String(host).toLowerCase();
  ensureValue(
    typeof host === 'string' && name.split('.').every(isDnsLabel) && name.length <= 253,
    what,
    host,
    'be a DNS name in ASCII, with no scheme or port',
  );
  return name;
}

/** A host name, `*.` and a domain, or `*`. */
export function hostPattern(what: string, host: string): string {
  if (host === '*') return host;
  ensureValue(!/^[\d.]+$/.test(host), what, host, "be a name, not an address (use '*' for every host)");
  return String(host).startsWith('*.') ? `*.${hostName(what, host.slice(2))}` : hostName(what, host);
}

/** A path as clients send it, and that no gateway would normalise into another. */
export function urlPath(what: string, path: string): string {
  ensureValue(typeof path === 'string' && path.startsWith('/'), what, path, 'start with /');
  ensureValue(!path.includes('*'), what, path, 'have no *: a prefix covers everything below it');
  ensureValue(
    PATH_TEXT.test(path),
    what,
    path,
    'have no query, and have spaces and other special text percent-encoded',
  );
  ensureValue(
    !/\/\/|%2f|%2e|%00|\/\.\.?(\/|$)/i.test(path),
    what,
    path,
    'have no //, %2F, %2E, %00, or . or .. segment',
  );
  return path;
}
