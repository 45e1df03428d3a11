import { runSteps } from './chain';
import type { Exchange } from './exchange';
import { forward } from './forward';
import { HttpResponse, REFUSED, Reply, responseOf } from './messages';
import type { Listener, Proxy } from './proxy';
import type { Route } from './route';

/** Takes a request through the gateway. It stays in flight until `exchange.finish()`. */
export function serve(proxy: Proxy, exchange: Exchange): HttpResponse {
  const accepted = proxy.accept(exchange);
  const response = 'router' in accepted ? answer(accepted, exchange) : responseOf(accepted);
  if (exchange.isStream) return (exchange.response = responseOf(reachedBackend(exchange) ? { status: 200 } : REFUSED));

  exchange.response = response;
  if (response.fromBackend && proxy.addsToBackendHeaders) response.headers.prepend(exchange.responseHeaders);
  else response.headers.overlay(exchange.responseHeaders);
  runSteps(exchange.chain.respond, exchange);
  runSteps(exchange.chain.deliver, exchange);
  return exchange.response;
}

function answer(listener: Listener, exchange: Exchange): HttpResponse {
  exchange.trace?.events.push({ type: 'listener', listener });
  const route = listener.router.match(exchange);
  if (!route) {
    exchange.chain = listener.unmatched.chain;
    return responseOf(screen(exchange) ?? listener.unmatched.reply);
  }

  enter(route, exchange);
  const refusal = screen(exchange);
  if (refusal) return responseOf(refusal);

  const upstream = (exchange.upstream ??= route.destinations.pick(exchange).upstream);
  if (upstream.endpoints.length === 0) {
    exchange.trace?.note(`${upstream.name} has no endpoint`);
    return responseOf(upstream.unavailable);
  }
  const lastWord = runSteps(exchange.chain.forward, exchange);
  return lastWord ? responseOf(lastWord) : forward(exchange, upstream);
}

function enter(route: Route, exchange: Exchange): void {
  exchange.route = route;
  exchange.chain = route.chain;
  exchange.runtime.touched.add(route);
  if (route.destinations.options[0].chain) {
    const destination = route.destinations.pick(exchange);
    exchange.chain = destination.chain!;
    exchange.upstream = destination.upstream;
  }
}

/** Runs the phases in which a filter can turn the request away. */
export function screen(exchange: Exchange): Reply | undefined {
  return (
    runSteps(exchange.chain.arrive, exchange) ??
    runSteps(exchange.chain.identify, exchange) ??
    runSteps(exchange.chain.access, exchange)
  );
}

function reachedBackend({ attempts }: Exchange): boolean {
  return attempts.some(({ outcome }) => outcome !== 'refused');
}
