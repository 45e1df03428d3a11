import { unescape } from 'node:querystring';
import { decodedParameters, mergeSlashes, percentEncoded, resolveDotSegments } from '../../../../proxy/url';

/** A byte that is not part of any UTF-8 character is kept as a lone surrogate, so that it can be encoded again. */
const STRAY_BYTE = 0xdc00;
const UNSAFE = /[^!$&-;=@-[\]_a-z~]/gu;

function decodeRun(escapes: string): string {
  const decoded = unescape(escapes);
  if (!decoded.includes('\ufffd')) return decoded;
  const bytes = Buffer.from(escapes.replaceAll('%', ''), 'hex');
  return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : STRAY_BYTE + byte)).join('');
}

/** NGINX's `$uri`. Undefined for a path that it refuses. */
export function normalisePath(raw: string): string | undefined {
  const isEncoded = raw.includes('%');
  if (isEncoded && /%00|%(?![\da-f]{2})/i.test(raw)) return undefined;
  const decoded = isEncoded ? raw.replace(/(?:%[\da-f]{2})+/gi, decodeRun) : raw;
  const { path, leftRoot } = resolveDotSegments(mergeSlashes(decoded));
  return leftRoot ? undefined : path;
}

function escaped(character: string): string {
  const code = character.codePointAt(0)!;
  const isStray = code >= STRAY_BYTE && code <= STRAY_BYTE + 0xff;
  const bytes = isStray ? Buffer.of(code - STRAY_BYTE) : Buffer.from(character);
  return percentEncoded(bytes);
}

/** Escapes what NGINX escapes in a path. */
export function encodePath(path: string): string {
  return path.replace(UNSAFE, escaped);
}

export function encodeControls(text: string): string {
  return text.replace(/[^ -~\x80-\uffff]/g, escaped);
}

/** The query with a parameter taken out, and the others encoded afresh. */
export function withoutParameter(query: string, name: string): string {
  const encode = (text: string) => text.replace(/[^\w!'()*.~-]/gu, escaped);
  return decodedParameters(query)
    .filter(([each]) => each !== name && each !== '')
    .map(([each, value]) => (value === undefined ? encode(each) : `${encode(each)}=${encode(value)}`))
    .join('&');
}

/** The path and the query of a target. */
export function splitTarget(target: string): [path: string, query: string | undefined] {
  const mark = target.indexOf('?');
  return mark < 0 ? [target, undefined] : [target.slice(0, mark), target.slice(mark + 1)];
}

/** Two queries as one. The first is undefined where its target had no `?`. */
export function joinQueries(first: string | undefined, second: string): string | undefined {
  if (second === '') return first;
  return first === undefined ? second : `${first}&${second}`;
}

export function joinTarget(path: string, query: string | undefined): string {
  return query === undefined ? path : `${path}?${query}`;
}

export function withoutFinalDot(host: string): string {
  return host.endsWith('.') ? host.slice(0, -1) : host;
}
