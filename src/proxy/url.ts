import { unescape } from 'node:querystring';
import { InputError } from './input-error';

export type Scheme = 'http' | 'https' | 'tcp' | 'udp' | 'tls';

export interface Url {
  readonly scheme: Scheme;
  /** The host and port as written. */
  readonly authority: string;
  /** In lower case. */
  readonly hostname: string;
  readonly port: number;
  readonly path: string;
  /** Without the `?`; undefined if there is none. */
  readonly query?: string;
}

const URL_PARTS =
  /^(https?|tcp|udp|tls):\/\/((\[[\da-f:.]+\]|[^\s/?#:@[\]]+)(?::(\d{1,5}))?)(\/[^?#]*)?(?:\?([^#]*))?(?:#.*)?$/i;
const MAX_PORT = 65535;

export function defaultPort(scheme: string): number | undefined {
  if (scheme === 'http') return 80;
  return scheme === 'https' || scheme === 'tls' ? 443 : undefined;
}

/** Splits a URL and changes nothing in it: `new URL` would resolve `..` and `%2e` before the gateway saw them. */
export function parseUrl(text: string): Url | undefined {
  const parts = URL_PARTS.exec(text);
  if (!parts) return undefined;
  const scheme = parts[1].toLowerCase() as Scheme;
  const port = parts[4] === undefined ? defaultPort(scheme) : Number(parts[4]);
  if (!port || port > MAX_PORT) return undefined;
  return {
    scheme,
    authority: parts[2],
    hostname: parts[3].toLowerCase(),
    port,
    path: parts[5] ?? '/',
    query: parts[6],
  };
}

export function requireUrl(text: string): Url {
  const url = parseUrl(text);
  if (!url) {
    throw new InputError(
      `${JSON.stringify(text)} is not a URL that can be sent: write http://HOST/PATH or https://HOST/PATH, ` +
        'or tcp://, udp:// or tls:// with a host and a port',
    );
  }
  return url;
}

/** The host of a Host header, in lower case and without its port. */
export function hostnameOf(authority: string): string {
  const colon = authority.indexOf(':', authority.startsWith('[') ? authority.indexOf(']') : 0);
  return (colon < 0 ? authority : authority.slice(0, colon)).toLowerCase();
}

export function withoutTrailingSlash(path: string): string {
  return path.endsWith('/') ? path.slice(0, -1) : path;
}

export function mergeSlashes(path: string): string {
  return path.includes('//') ? path.replace(/\/{2,}/g, '/') : path;
}

/** Decodes letters, digits and `-._~`, and nothing else. */
export function decodeUnreserved(path: string): string {
  if (!path.includes('%')) return path;
  return path.replace(/%[2-7][\da-f]/gi, (escape) => {
    const character = decodeURIComponent(escape);
    return /[\w.~-]/.test(character) ? character : escape;
  });
}

export function percentEncoded(bytes: Buffer): string {
  return bytes.toString('hex').toUpperCase().replace(/../g, '%$&');
}

/** Resolves `.` and `..` as RFC 3986 does, and tells whether a `..` tried to climb above the root. */
export function resolveDotSegments(path: string): { path: string; leftRoot: boolean } {
  if (!path.includes('/.')) return { path, leftRoot: false };
  const segments = path.split('/').slice(1);
  const kept: string[] = [];
  let leftRoot = false;
  segments.forEach((segment, index) => {
    if (segment === '..' && kept.pop() === undefined) leftRoot = true;
    if (segment !== '.' && segment !== '..') {
      kept.push(segment);
    } else if (index === segments.length - 1) {
      kept.push('');
    }
  });
  return { path: `/${kept.join('/')}`, leftRoot };
}

/** A name and its value, which is undefined where there is no `=`. */
export type Pair = readonly [name: string, value: string | undefined];

function splitPair(text: string): Pair {
  const equals = text.indexOf('=');
  return equals < 0 ? [text, undefined] : [text.slice(0, equals), text.slice(equals + 1)];
}

/** The parameters of a query or a form body, as sent. */
export function rawParameters(query: string | undefined): Pair[] {
  return query ? query.split('&').filter(Boolean).map(splitPair) : [];
}

/** The parameters of a query or a form body, with `%XX` and `+` decoded. A broken escape stays as it is. */
export function decodedParameters(query: string | undefined): Pair[] {
  const decode = (text: string) => unescape(text.replaceAll('+', ' '));
  return rawParameters(query).map(([name, value]) => [decode(name), value && decode(value)]);
}

/** The cookies of a Cookie header, neither decoded nor unquoted. */
export function cookiesOf(header: string | undefined): Pair[] {
  return header ? header.split(';').map((cookie) => splitPair(cookie.trim())) : [];
}

/** The value of the first pair with this name; empty if it has no `=`. */
export function firstValue(pairs: readonly Pair[], name: string): string | undefined {
  const pair = pairs.find(([each]) => each === name);
  return pair && (pair[1] ?? '');
}
