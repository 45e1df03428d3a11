import { pathTextsOf, textsOf } from './texts';
import type { ClientRequest } from '../../proxy/messages';
import type { Probe, Sample } from '../../proxy/probe';
import { defaultPort, percentEncoded, Scheme } from '../../proxy/url';

type Values = Readonly<Record<string, string>>;

/** A probe in which every pattern has become a text. */
export interface Variation extends Probe {
  readonly host?: string;
  /** It is spelled in a way that a gateway may or may not normalise. */
  readonly isOdd?: boolean;
  readonly path?: string;
  readonly headers?: Values;
  readonly query?: Values;
  readonly cookies?: Values;
}

/** A request in parts, so that variations can be laid over it. */
export interface Draft extends Variation {
  readonly scheme: Scheme;
  readonly host: string;
  readonly port: number;
  readonly path: string;
  /** It stands for a client with a password or a certificate that no probe has, and is waved past such checks. */
  readonly isTrusted?: boolean;
}

const NAMED_PARTS = ['headers', 'query', 'cookies'] as const;

/** The probe with the plainest text for each of its patterns, and then with each pattern varied alone. */
export function variationsOf(probe: Probe): Variation[] {
  const slots: Variation[][] = [];
  const { path, headers: _headers, query: _query, cookies: _cookies, ...fixed } = probe;
  if (path !== undefined) {
    slots.push(textsFor(path, pathTextsOf).map((text) => ({ path: text.startsWith('/') ? text : `/${text}` })));
  }
  for (const part of NAMED_PARTS) {
    for (const [name, sample] of Object.entries(probe[part] ?? {})) {
      slots.push(textsFor(sample).map((text) => ({ [part]: { [name]: text } })));
    }
  }
  const plainest = slots.reduce<Variation>((sum, [first = {}]) => overlay(sum, first), fixed);
  const others = slots.flatMap((slot) => slot.slice(1).map((other) => overlay(plainest, other)));
  return [plainest, ...others].map(withHostInUrl);
}

/** A client names the same host in its URL, its handshake and its Host header. */
function withHostInUrl(variation: Variation): Variation {
  const { host, ...headers } = variation.headers ?? {};
  if (host === undefined) return variation;
  const [, name, port] = /^([a-z\d-]+(?:\.[a-z\d-]+)*)(:\d+)?$/.exec(host) ?? [];
  if (!name) return { ...variation, isOdd: true };
  return { ...variation, host: name, headers: port ? variation.headers : headers };
}

function textsFor(sample: Sample, spell = textsOf): readonly string[] {
  if (typeof sample === 'string') return [sample];
  const { taken, missed } = spell(sample);
  return [...taken, ...missed];
}

/** Where both set the same part, the second wins. */
export function overlay<Base extends Variation>(base: Base, over: Variation): Base {
  const merged = { ...base, ...over };
  for (const part of [...NAMED_PARTS, 'tls'] as const) {
    if (base[part] && over[part]) Object.assign(merged, { [part]: { ...base[part], ...over[part] } });
  }
  return merged;
}

export function isSecure({ scheme }: { readonly scheme: Scheme }): boolean {
  return scheme === 'https' || scheme === 'tls';
}

/** The request as a scenario would give it, with nothing in it that goes without saying. */
export function requestOf(draft: Draft): ClientRequest {
  const { scheme, host, port, path, method, body, clientIp, tls } = draft;
  const origin = `${scheme}://${host}${port === defaultPort(scheme) ? '' : `:${port}`}`;
  const connection = { ...(clientIp && { clientIp }), ...(tls && isSecure(draft) && { tls }) };
  if (scheme !== 'http' && scheme !== 'https') return { url: `${scheme}://${host}:${port}`, ...connection };

  const query = escaped(pairsOf(draft.query, '&'));
  const headers = draft.cookies ? { ...draft.headers, cookie: pairsOf(draft.cookies, '; ') } : draft.headers;
  return {
    url: `${origin}${escaped(path)}${query && `?${query}`}`,
    ...(method && method !== 'GET' && { method }),
    ...(headers && Object.keys(headers).length > 0 && { headers }),
    ...(body !== undefined && { body }),
    ...connection,
  };
}

/** As a client would send it. */
function escaped(text: string): string {
  return text.replace(/[^!"$-~]+/g, (run) => percentEncoded(Buffer.from(run)));
}

function pairsOf(values: Values = {}, separator: string): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}=${value}`)
    .join(separator);
}
