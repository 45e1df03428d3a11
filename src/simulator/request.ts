import { isIP } from 'node:net';
import { boolean, either, Infer, list, map, object, oneOf, required, string, withRule } from '../manifests/schema';
import { isRecord } from '../manifests/validate';
import { TLS_VERSIONS } from '../proxy/certificates';
import { parseUrl } from '../proxy/url';
import { checked } from './arguments';
import { MAX_BODY_LENGTH, MAX_LINE_LENGTH } from './limits';

const METHOD = /^[A-Za-z][\w-]*$/;

export const HEADERS = map(
  either([string({ maxLength: MAX_LINE_LENGTH }), list(string({ maxLength: MAX_LINE_LENGTH }))]),
  'Header values by name. A list is sent as several lines.',
);

export const BODY = string({ description: 'The body, as text.', maxLength: MAX_BODY_LENGTH });

export const REQUEST = object(
  {
    url: required(
      withRule(
        string({ description: 'Scheme, host, port, path and query, exactly as sent.', maxLength: MAX_LINE_LENGTH }),
        'must be http://HOST/PATH or https://HOST/PATH, or tcp://, udp:// or tls:// with a host and a port',
        (url) => parseUrl(url) !== undefined,
      ),
    ),
    method: string({ description: 'GET by default.', pattern: METHOD }),
    headers: HEADERS,
    multiValueHeaders: map(list(string({ maxLength: MAX_LINE_LENGTH })), 'The same as lists under `headers`.'),
    body: BODY,
    clientIp: withRule(string('127.0.0.1 by default.'), 'must be an IP address', (address) => isIP(address) !== 0),
    via: string('The gateway to send to, where there are several: `namespace/name` of a Gateway.'),
    tls: object({
      version: oneOf(TLS_VERSIONS, 'The only version that the client offers.'),
      sni: string('The server name; empty for none. The host of the URL by default.'),
      clientCertPem: string("The client's certificate."),
    }),
    followRedirects: boolean('Follow redirects, as a browser does. A loop fails the step.'),
    cookieJar: string('The name of a jar that keeps cookies between the requests that name it.'),
  },
  'A request to send.',
);

/** A request that has passed its schema. */
export type Request = Infer<typeof REQUEST>;

export function checkedRequest(request: unknown): Request {
  return withAllHeaders(checked('request', REQUEST, request));
}

/** Typed languages have no "string or list", so they give lists under a key of their own. */
export function withAllHeaders<T extends Pick<Request, 'headers' | 'multiValueHeaders'>>(message: T): T {
  const { headers, multiValueHeaders } = message;
  return multiValueHeaders ? { ...message, headers: { ...headers, ...multiValueHeaders } } : message;
}

/** A short cut past the validator, which would cost as much as the request itself. The URL is parsed later. */
export function isEveryday(request: unknown): request is Request {
  if (!isRecord(request) || !isShortText(request.url)) return false;
  for (const key in request) {
    const value = request[key];
    if (key === 'url' || value === undefined) continue;
    if (key === 'headers' ? !isPlainHeaders(value) : !isShortText(value) || !isEverydayText(key, value)) return false;
  }
  return true;
}

function isEverydayText(key: string, value: string): boolean {
  if (key === 'method') return METHOD.test(value);
  return key === 'clientIp' ? isIP(value) !== 0 : key === 'body' || key === 'via';
}

function isPlainHeaders(headers: unknown): boolean {
  if (!isRecord(headers)) return false;
  for (const name in headers) if (!isShortText(headers[name])) return false;
  return true;
}

function isShortText(value: unknown): value is string {
  return typeof value === 'string' && value.length <= MAX_LINE_LENGTH;
}
