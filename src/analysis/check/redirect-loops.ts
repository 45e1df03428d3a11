import { Place } from '../../manifests/resource';
import { Chain } from '../../proxy/chain';
import { Exchange } from '../../proxy/exchange';
import { Filter } from '../../proxy/filter';
import { ClientRequest, responseOf } from '../../proxy/messages';
import { Proxy } from '../../proxy/proxy';
import { Route } from '../../proxy/route';
import { Runtime } from '../../proxy/runtime';
import { screen } from '../../proxy/serve';
import { chainsOf, distinctListeners } from '../../simulator/inventory';
import { MAX_REDIRECTS } from '../../simulator/limits';
import { redirectedRequest } from '../../simulator/redirects';
import { examplesOf } from '../probes/examples';
import { placeOf } from './shadows';

export interface RedirectLoop {
  readonly place: Place;
  /** From a URL round to itself, or the start of a way that has no end. */
  readonly urls: readonly string[];
}

interface Hop {
  readonly url: string;
  readonly method: string;
  readonly route: Route;
}

/** Follows an example request of each route that redirects. Protections are passed over: whom they admit loops too. */
export function redirectLoopsIn(proxies: readonly Proxy[]): RedirectLoop[] {
  const loops = new Map<Route['origin'], RedirectLoop>();
  const runtime = new Runtime();
  for (const proxy of proxies) {
    for (const listener of distinctListeners([proxy])) {
      for (const route of listener.router.routes.filter(canStartLoop)) {
        const wins = (request: ClientRequest) => listener.router.match(new Exchange(request, runtime)) === route;
        const example = examplesOf(listener, route).find(wins);
        const hops = example && loopFrom(example, proxy, runtime);
        const place = hops && placeOf(hops[0].route);
        if (!place || hops.some((hop) => loops.has(hop.route.origin))) continue;
        loops.set(hops[0].route.origin, { place, urls: hops.map(({ url }) => url) });
      }
    }
  }
  return [...loops.values()];
}

/** Every route of a host may redirect to HTTPS, and those redirects alone cannot loop. */
function canStartLoop(route: Route): boolean {
  return redirectsOf(route).some(({ isUpgrade }) => !isUpgrade);
}

/** Where a route's destinations have chains of their own, a client gets out by any one that does not redirect. */
function redirectsOf(route: Route): Filter[] {
  const ofChains = chainsOf(route).map(({ filters }) => filters.filter(({ role }) => role === 'redirect'));
  return ofChains.every(({ length }) => length > 0) ? ofChains[0] : [];
}

function loopFrom(first: ClientRequest, proxy: Proxy, runtime: Runtime): Hop[] | undefined {
  const hops: Hop[] = [];
  let request: ClientRequest | undefined = first;
  while (request) {
    // A redirect that lengthens the path never repeats a URL. Its first steps show that well enough.
    if (hops.length > MAX_REDIRECTS) return hops.slice(0, 3);
    const { url, method = 'GET' } = request;
    const start = hops.findIndex((hop) => hop.url === url && hop.method === method);
    if (start >= 0) return [...hops.slice(start), hops[start]];

    const exchange: Exchange = new Exchange(request, runtime);
    const accepted = proxy.accept(exchange);
    const route = 'router' in accepted ? accepted.router.match(exchange) : undefined;
    // A name that only a wildcard covers may lead to another server.
    if (!route || (route.host !== exchange.url.hostname && exchange.url.hostname !== new URL(first.url).hostname))
      break;
    hops.push({ url, method, route });
    request = redirectOn(route, exchange) && redirectedRequest(request, exchange, () => true);
  }
  return undefined;
}

/** Runs the route's redirects alone. */
function redirectOn(route: Route, exchange: Exchange) {
  exchange.route = route;
  exchange.chain = new Chain(redirectsOf(route));
  const reply = screen(exchange);
  if (!reply || exchange.notModelled.length > 0) return undefined;
  exchange.response = responseOf(reply);
  exchange.response.headers.overlay(exchange.responseHeaders);
  return exchange.response;
}
