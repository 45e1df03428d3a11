import { defaultPort, parseUrl } from '../proxy/url';
import { ensureValue, hostName, urlPath } from './arguments';
import { RedirectIntent } from './intent';
import { NUMBER, required, struct, TEXT } from './shapes';

const STATUSES = [301, 302, 303, 307, 308];

/** An answer that sends the client elsewhere. The request's query is kept. */
export interface Redirect {
  /** Where to. With no path, as in `https://new.example.com`, the request's path is kept too. */
  readonly url: string;
  /**
   * 301, 302, 303, 307 or 308.
   * @default 302
   */
  readonly status?: number;
}

export const REDIRECT = struct<Redirect>({ url: required(TEXT), status: NUMBER });

export function redirectIntent({ url, status = 302 }: Redirect): RedirectIntent {
  ensureValue(STATUSES.includes(status), 'redirect.status', status, `be one of ${STATUSES.join(', ')}`);
  const parts = /[?#]/.test(url) ? undefined : parseUrl(url);
  const demand = 'be an http or https URL with no query or fragment';
  ensureValue(parts?.scheme === 'http' || parts?.scheme === 'https', 'redirect.url', url, demand);
  const hasPath = url.length > `${parts.scheme}://${parts.authority}`.length;
  return {
    scheme: parts.scheme,
    hostname: hostName('the host of redirect.url', parts.hostname),
    port: parts.port === defaultPort(parts.scheme) ? undefined : parts.port,
    path: hasPath ? urlPath('the path of redirect.url', parts.path) : undefined,
    status,
  };
}

/** The scheme, host and any port of a redirect. */
export function originOf({ scheme, hostname, port }: RedirectIntent): string {
  return `${scheme}://${hostname}${port ? `:${port}` : ''}`;
}
