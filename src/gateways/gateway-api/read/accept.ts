import { groupBy } from '../../../proxy/collections';
import type { Exchange } from '../../../proxy/exchange';
import { HostIndex } from '../../../proxy/host-index';
import { REFUSED, Reply } from '../../../proxy/messages';
import { Listener, Proxy } from '../../../proxy/proxy';
import { decodeUnreserved, mergeSlashes, resolveDotSegments, Scheme } from '../../../proxy/url';
import { HandshakeCheck } from './handshake';
import { fitting } from './precedence';
import { Reading } from './reading';

export interface CompiledListener extends Listener {
  readonly scheme: Scheme;
  readonly port: number;
  readonly hostname: string;
  readonly checks: readonly HandshakeCheck[];
}

export const NOT_FOUND: Reply = { status: 404 };
const MISDIRECTED: Reply = { status: 421 };

/** Picks the one listener whose routes count for a request. */
export function acceptor(reading: Reading, listeners: readonly CompiledListener[]): Proxy['accept'] {
  const indexOf = (group: readonly CompiledListener[]) => new HostIndex(group.map((each) => [each.hostname, each]));
  const byPort = (group: readonly CompiledListener[]) =>
    new Map([...groupBy(group, ({ port }) => port)].map(([port, sharing]) => [port, indexOf(sharing)]));
  const sockets = new Map(
    [...groupBy(listeners, ({ scheme }) => scheme)].map(([scheme, group]) => [scheme, byPort(group)]),
  );
  const notFound = reading.dialect.noRoute ?? NOT_FOUND;
  const isolationLack = reading.lack('listenerIsolation');
  const misdirectionLack = reading.lack('misdirectedRequests');

  return (exchange) => {
    const { scheme, port } = exchange.url;
    const socket = sockets.get(scheme)?.get(port);
    if (!socket) return refuse(exchange, `no ${scheme} listener is on port ${port}`);

    const name = scheme === 'http' ? exchange.routingHost : exchange.sni;
    const covering = socket.covering(name);
    const listener = covering[0];
    if (!listener)
      return refuse(exchange, `no listener on port ${port} is for "${name}"`, scheme === 'http' ? notFound : REFUSED);
    for (const check of listener.checks) {
      const refusal = check.refusal(exchange);
      if (!refusal) continue;
      if (check.isBroken) doubtFallback(covering, exchange);
      return refuse(exchange, refusal);
    }

    if (scheme === 'tls') exchange.routingHost = name;
    if (exchange.isStream) return listener;
    const [owner] = exchange.routingHost === name ? covering : socket.covering(exchange.routingHost);
    if (owner !== listener) {
      if (owner && misdirectionLack) exchange.cannotModel(misdirectionLack);
      return refuse(
        exchange,
        `the Host is not for listener ${listener.name}, which the SNI chose`,
        owner ? MISDIRECTED : notFound,
      );
    }
    if (isolationLack && covering.length > 1 && isContested(covering, exchange)) exchange.cannotModel(isolationLack);
    doubtUnusualPath(listener, exchange);
    return listener;
  };
}

function refuse(exchange: Exchange, why: string, reply = REFUSED): Reply {
  exchange.trace?.note(why);
  return reply;
}

/** Some gateways keep a broken listener's hosts from the others, and some leave it out altogether. */
function doubtFallback([broken, ...others]: readonly CompiledListener[], exchange: Exchange): void {
  const sound = others.find(({ checks }) => !checks.some(({ isBroken }) => isBroken));
  if (sound) exchange.cannotModel(`gateways differ on whether listener ${sound.name} stands in for ${broken.name}`);
}

/** Whether a less specific listener has a route for the request that the chosen one lacks. */
function isContested([chosen, ...others]: readonly Listener[], exchange: Exchange): boolean {
  const own = new Set(fitting(chosen.router, exchange).map(({ origin }) => origin.object));
  return others.some(({ router }) => fitting(router, exchange).some(({ origin }) => !own.has(origin.object)));
}

/** The standard does not say whether paths are normalised, which matters only if it changes the route. */
function doubtUnusualPath({ router }: Listener, exchange: Exchange): void {
  const { path } = resolveDotSegments(mergeSlashes(decodeUnreserved(exchange.routingPath)));
  if (path !== exchange.routingPath && fitting(router, exchange, path)[0] !== fitting(router, exchange)[0]) {
    exchange.cannotModel(`gateways differ on whether this path is routed as ${path}`);
  }
}
