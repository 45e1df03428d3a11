import type { Exchange } from '../../../../proxy/exchange';
import type { Filter } from '../../../../proxy/filter';
import { mirror } from '../../../../proxy/forward';
import { REFUSED } from '../../../../proxy/messages';
import { contextOf } from './context';
import { SERVER } from './replies';
import { statusOfAttempt, upstreamStatus } from './variables';

const HOP_BY_HOP = ['keep-alive', 'te', 'expect', 'transfer-encoding'];
const UPGRADE = ['upgrade', 'connection'];
const TEXT_TYPE = /^(?:text\/(?:html|xml|plain|vnd\.wap\.wml)|application\/(?:javascript|rss\+xml))(?:;|$)/i;

/** Whether a plugin will see the response, and may ask what the request and the backend's answer were like. */
function isWatched({ chain }: Exchange): boolean {
  return chain.respond.length > 1;
}

/** What APISIX does to a response before any plugin sees it. */
export const RECEIVING: Filter = {
  name: 'server headers',
  role: 'built-in',
  respond(exchange, response) {
    const { headers, fromBackend } = response;
    const context = contextOf(exchange);
    if (fromBackend && isWatched(exchange)) context.backendResponse = { ...response, headers: headers.copy() };
    if (response.status === REFUSED.status) return;

    headers.set('server', SERVER);
    const isOwn = !fromBackend && !context.backendResponse;
    if (isOwn && !headers.has('content-type')) headers.add('content-type', 'text/plain');
    const last = exchange.attempts.at(-1);
    if (last && statusOfAttempt(last) >= 500) headers.set('x-apisix-upstream-status', upstreamStatus(exchange)!);
  },
};

/** What NGINX does once the plugins are done: to the request, and then to the response. */
export const PROXYING: Filter = {
  name: 'proxying',
  role: 'built-in',
  forward(exchange) {
    const context = contextOf(exchange);
    const { headers } = exchange.request;
    if (context.mirrorTo) mirror(exchange, [context.mirrorTo]);
    const cached = context.askDiskCache?.();
    if (cached) return cached;

    if (isWatched(exchange)) context.clientHeaders = headers.copy();
    headers.set('x-forwarded-for', context.forwardedFor);
    headers.set('x-real-ip', exchange.clientIp);
    if (exchange.request.host !== context.upstreamHost) headers.set('host', context.upstreamHost);
    for (const name of HOP_BY_HOP) headers.remove(name);
    if (!context.route!.websocket) for (const name of UPGRADE) headers.remove(name);
    return undefined;
  },
  deliver(exchange, response) {
    const type = response.headers.first('content-type');
    if (type && TEXT_TYPE.test(type) && !/charset=/i.test(type)) {
      response.headers.set('content-type', `${type.split(';')[0]}; charset=utf-8`);
    }
    const { status } = response;
    if (contextOf(exchange).clientMethod === 'HEAD' || status === 204 || status === 304) response.body = '';
  },
};
