import { isIP } from 'node:net';
import { Chain } from '../../../../proxy/chain';
import type { Exchange } from '../../../../proxy/exchange';
import { REFUSED, Reply } from '../../../../proxy/messages';
import type { RequestContext } from './context';
import { PROXYING, RECEIVING } from './proxying';
import { bare } from './replies';
import type { Certificates } from './tls';
import { normalisePath, withoutFinalDot } from './uri';
import { serverPort } from './variables';

const BUILT_IN = new Chain([RECEIVING, PROXYING]);
const NEVER_REPEATED = new Set([
  'authorization',
  'content-length',
  'content-range',
  'expect',
  'host',
  'if-match',
  'if-modified-since',
  'if-none-match',
  'if-range',
  'if-unmodified-since',
  'transfer-encoding',
]);
const PLAIN_NAME = /^[\w-]+$/;
const BROKEN_NAME = /^$|[\0- :\x7f]/;

function refuse(exchange: Exchange, status: number, why: string): Reply {
  exchange.trace?.note(why);
  exchange.chain = BUILT_IN;
  return bare(status);
}

/** NGINX refuses some header lines, and drops those with other signs than `-` and `_` in their names. */
function screenHeaders(exchange: Exchange): Reply | undefined {
  const { headers } = exchange.request;
  for (const name of headers.lineNames) {
    if (NEVER_REPEATED.has(name)) {
      if (headers.isRepeated(name)) return refuse(exchange, 400, `NGINX refuses a second ${name} header`);
    } else if (!PLAIN_NAME.test(name)) {
      if (BROKEN_NAME.test(name)) return refuse(exchange, 400, `NGINX refuses the header name ${JSON.stringify(name)}`);
      exchange.trace?.note(`NGINX drops the header ${name}`);
      headers.remove(name);
    }
  }
  return undefined;
}

/** The address in `ip`, `ip:port` or `[ip]:port`, if it is one. */
export function addressIn(text: string): string | undefined {
  if (isIP(text)) return text;
  const [, bracketed, plain, port = '1'] = /^(?:\[([^\]]+)\]|([^:]+))(?::(\d+))?$/.exec(text) ?? [];
  const address = bracketed ?? plain ?? '';
  return isIP(address) && Number(port) >= 1 && Number(port) <= 65535 ? address : undefined;
}

/** Routes and plugins see these values, and never the client's own. */
function setForwardedHeaders(exchange: Exchange): void {
  const { headers, host } = exchange.request;
  const [, port] = /:(\d+)$/.exec(host) ?? [];
  headers.set('x-forwarded-proto', exchange.url.scheme);
  headers.set('x-forwarded-host', host);
  headers.set('x-forwarded-port', port ?? String(serverPort(exchange)));
  headers.remove('forwarded');
}

/** All that comes before routing. A reply ends the request there. */
export function takeIn(context: RequestContext, certificates: Certificates): Reply | undefined {
  const { exchange, request } = context;
  const { scheme, path } = exchange.url;
  const failure = scheme === 'https' || scheme === 'tls' ? certificates.shakeHands(context) : undefined;
  if (failure) {
    exchange.trace?.note(`the handshake fails: ${failure}`);
    return REFUSED;
  }
  if (exchange.isStream) {
    exchange.routingHost = scheme === 'tls' ? exchange.sni : '';
    return undefined;
  }

  const uri = normalisePath(path);
  if (uri === undefined) return refuse(exchange, 400, 'the path has a broken escape, or leaves the root');
  const malformed = screenHeaders(exchange);
  if (malformed) return malformed;
  const { method } = request;
  if (method === 'TRACE' || method === 'CONNECT') return refuse(exchange, 405, `NGINX refuses ${method}`);
  exchange.routingPath = uri;
  exchange.routingHost = withoutFinalDot(exchange.routingHost);

  const refusal = scheme === 'https' ? certificates.screen(context) : undefined;
  if (refusal) return refuse(exchange, 400, refusal);

  const realIp = exchange.peerIp === '127.0.0.1' ? request.headers.first('x-real-ip') : undefined;
  if (realIp) exchange.clientIp = addressIn(realIp) ?? exchange.peerIp;
  setForwardedHeaders(exchange);
  return undefined;
}
