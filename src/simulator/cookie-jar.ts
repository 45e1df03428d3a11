import { cookiesOf, Url } from '../proxy/url';

interface Cookie {
  readonly name: string;
  readonly value: string;
  readonly domain: string;
  readonly coversSubdomains: boolean;
  readonly path: string;
  readonly secure: boolean;
  readonly expiresAt: number;
}

/** Keeps cookies as RFC 6265 says, on the virtual clock. */
export class CookieJar {
  private readonly cookies = new Map<string, Cookie>();

  public store(setCookie: string, from: Url, now: number): void {
    const [[name, value] = [], ...rest] = cookiesOf(setCookie);
    if (!name || value === undefined) return;
    const attributes = new Map(rest.map(([key, text = '']) => [key.trim().toLowerCase(), text.trim()]));
    const domain = attributes.get('domain')?.replace(/^\./, '').toLowerCase();
    if (domain && !isWithinDomain(from.hostname, domain)) return;

    const path = attributes.get('path');
    const cookie: Cookie = {
      name: name.trim(),
      value: value.trim(),
      domain: domain || from.hostname,
      coversSubdomains: Boolean(domain),
      path: path?.startsWith('/') ? path : from.path.slice(0, from.path.lastIndexOf('/')) || '/',
      secure: attributes.has('secure'),
      expiresAt: expiryOf(attributes, now),
    };
    this.cookies.set([cookie.name, cookie.domain, cookie.path].join(';'), cookie);
  }

  /** The `name=value` pairs to send, longest path first. */
  public pairsFor(url: Url, now: number): string[] {
    return [...this.cookies.values()]
      .filter((cookie) => now < cookie.expiresAt && isSentTo(cookie, url))
      .sort((a, b) => b.path.length - a.path.length)
      .map(({ name, value }) => `${name}=${value}`);
  }
}

function expiryOf(attributes: ReadonlyMap<string, string>, now: number): number {
  const maxAge = attributes.get('max-age') ?? '';
  if (/^-?\d+$/.test(maxAge)) return now + Number(maxAge) * 1000;
  const expires = Date.parse(attributes.get('expires') ?? '');
  return Number.isNaN(expires) ? Infinity : expires;
}

function isWithinDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

function isSentTo({ domain, coversSubdomains, path, secure }: Cookie, url: Url): boolean {
  const fitsHost = coversSubdomains ? isWithinDomain(url.hostname, domain) : url.hostname === domain;
  const fitsPath = url.path === path || url.path.startsWith(path.endsWith('/') ? path : `${path}/`);
  return fitsHost && fitsPath && (!secure || url.scheme === 'https');
}
