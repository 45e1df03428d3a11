import type { Exchange } from '../../../../proxy/exchange';
import type { Filter } from '../../../../proxy/filter';
import { mirror } from '../../../../proxy/forward';
import { HeaderList } from '../../../../proxy/headers';
import { REFUSED } from '../../../../proxy/messages';
import { contextOf } from './context';
import { SERVER } from './replies';
import type { CompiledUpstream } from './upstreams';
import { statusOfAttempt, upstreamStatus } from './variables';

const HOP_BY_HOP = ['keep-alive', 'te', 'expect', 'transfer-encoding'];
const UPGRADE = ['upgrade', 'connection'];
const GRPC_HEADERS = HeaderList.from({ 'content-type': 'application/grpc', te: 'trailers' });
const KEPT_FROM_CLIENTS = [
  'keep-alive',
  'x-accel-buffering',
  'x-accel-charset',
  'x-accel-expires',
  'x-accel-limit-rate',
  'x-pad',
];
/** A type with any parameter gets no charset. */
const TEXT_TYPE = /^(?:text\/(?:html|xml|plain|vnd\.wap\.wml)|application\/(?:javascript|rss\+xml))$/i;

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

    const isOwn = !fromBackend && !context.backendResponse;
    if (!isOwn) for (const name of KEPT_FROM_CLIENTS) headers.remove(name);
    if (!isOwn && headers.has('x-accel-redirect')) exchange.cannotModel("a backend's X-Accel-Redirect");
    headers.set('server', SERVER);
    if (isOwn && !headers.has('content-type')) headers.add('content-type', 'text/plain');
    const last = exchange.attempts.at(-1);
    if (last && statusOfAttempt(last) >= 500) headers.set('x-apisix-upstream-status', upstreamStatus(exchange)!);
  },
};

/** Tells analysis that a route passes upgrades on, which `PROXYING` does. */
export const WEBSOCKET: Filter = {
  name: 'websocket',
  role: 'built-in',
  probes: () => [{ headers: { upgrade: 'websocket', connection: 'Upgrade' } }],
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
    const { isGrpc } = exchange.upstream as CompiledUpstream;
    if (!isGrpc) {
      headers.set('x-forwarded-for', context.forwardedFor);
      headers.set('x-real-ip', exchange.clientIp);
    }
    if (exchange.request.host !== context.upstreamHost) headers.set('host', context.upstreamHost);
    for (const name of HOP_BY_HOP) headers.remove(name);
    if (!context.route!.websocket) for (const name of UPGRADE) headers.remove(name);
    if (isGrpc) headers.overlay(GRPC_HEADERS);
    return undefined;
  },
  deliver(exchange, response) {
    const { status, headers } = response;
    const type = headers.first('content-type');
    if (status === 204) {
      headers.remove('content-type');
    } else if (type && status !== 301 && status !== 302 && TEXT_TYPE.test(type)) {
      headers.set('content-type', `${type}; charset=utf-8`);
    }
    if (contextOf(exchange).isBodiless(status)) response.body = '';
  },
};
