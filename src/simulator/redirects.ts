import { Exchange } from '../proxy/exchange';
import { coversHost } from '../proxy/host-index';
import { ClientRequest } from '../proxy/messages';
import { Proxy } from '../proxy/proxy';
import { ANY_HOST } from '../proxy/route';
import { parseUrl, Url } from '../proxy/url';
import { Request } from './request';

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** The URL as the client thinks of it: a Host header stands for the real name of the address that was dialled. */
export function addressOf({ url, headers = {} }: ClientRequest, dialled: Url): Url {
  const [, host] = Object.entries(headers).find(([name]) => name.toLowerCase() === 'host') ?? [];
  return (typeof host === 'string' && parseUrl(url.replace(dialled.authority, () => host))) || dialled;
}

/** The request that a browser would send next. Nothing follows a redirect to a host that the gateway does not serve. */
export function requestAfter(request: Request, exchange: Exchange, proxy: Proxy): Request | undefined {
  return redirectedRequest(request, exchange, (host) => servesHost(proxy, host));
}

/** The same, where `mayLeaveFor` says which other hosts are followed to. */
export function redirectedRequest<T extends ClientRequest>(
  request: T,
  { url, response }: Exchange,
  mayLeaveFor: (host: string) => boolean,
): T | undefined {
  const location = response?.headers.first('location');
  if (!response || location === undefined || !REDIRECT_STATUSES.includes(response.status)) return undefined;
  const from = addressOf(request, url);
  const base = `${from.scheme}://${from.authority}${from.path}`;
  const to = URL.canParse(location, base) ? new URL(location, base) : undefined;
  if (!to || !/^https?:$/.test(to.protocol)) return undefined;
  const staysOnHost = to.hostname === from.hostname;
  const target = `${to.origin}${to.pathname}${to.search}`;
  if (!parseUrl(target) || (!staysOnHost && !mayLeaveFor(to.hostname))) return undefined;

  const { method = 'GET' } = request;
  const becomesGet = response.status === 303 ? method !== 'HEAD' : response.status < 303 && method === 'POST';
  const isDropped = (name: string) =>
    name === 'host' ||
    (becomesGet && name.startsWith('content-')) ||
    (!staysOnHost && (name === 'authorization' || name === 'cookie'));
  const kept = Object.entries(request.headers ?? {}).filter(([name]) => !isDropped(name.toLowerCase()));
  return {
    ...request,
    url: target,
    method: becomesGet ? 'GET' : method,
    body: becomesGet ? undefined : request.body,
    headers: Object.fromEntries(kept),
    tls: request.tls && { ...request.tls, sni: undefined },
  };
}

function servesHost({ listeners }: Proxy, name: string): boolean {
  return listeners.some(({ router }) => router.routes.some(({ host }) => host !== ANY_HOST && coversHost(host, name)));
}
