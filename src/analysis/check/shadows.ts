import { Place, Resource } from '../../manifests/resource';
import { groupBy } from '../../proxy/collections';
import { Exchange } from '../../proxy/exchange';
import { ClientRequest } from '../../proxy/messages';
import { PrefixTrees } from '../../proxy/prefix-trees';
import { Listener, Proxy } from '../../proxy/proxy';
import { Condition, PathRule, Route } from '../../proxy/route';
import { Runtime } from '../../proxy/runtime';
import { withoutTrailingSlash } from '../../proxy/url';
import { distinctListeners } from '../../simulator/inventory';
import { examplesOf } from '../probes/examples';

/** Bounds the work for one route where thousands of earlier ones have patterns that start alike. */
const MAX_RIVALS = 50;
/** A pattern that ends in `.*` or `.+`, and so takes whatever follows. */
const OPEN_ENDED = /(?<!\\)\.[*+][)?]*\$?\)*$/;

/** Gets past rivals that name their methods. */
const RARE_METHOD = 'UNLINK';

export interface Shadow {
  readonly place: Place;
  readonly loser: Route;
  readonly winner: Route;
  /** A request that the loser is meant for, and that the winner takes. */
  readonly example: ClientRequest;
}

export interface RuleShadow extends Shadow {
  /** The same rule wins on another of its hosts. */
  readonly isPartial: boolean;
}

/**
 * The rules that can never win. A route is a suspect when the form of an earlier one covers it, and is reported
 * only when the real router then gives each of its example requests to another.
 */
export function shadowsIn(proxies: readonly Proxy[]): RuleShadow[] {
  const listeners = distinctListeners(proxies);
  const proxyOf = new Map(proxies.flatMap((proxy) => proxy.listeners.map((listener) => [listener, proxy])));
  const shadows = listeners.map((listener) => shadowsOn(proxyOf.get(listener)!, listener));
  const lost = new Map(shadows.flatMap((each) => [...each.values()]).map((shadow) => [ruleOf(shadow.loser), shadow]));
  if (lost.size === 0) return [];

  // One rule may become several routes, on several listeners. It is served if any of them is.
  const served = listeners.flatMap(({ router }, index) => router.routes.filter((route) => !shadows[index].has(route)));
  for (const route of served) lost.delete(ruleOf(route));
  const servedOnAnyHost = new Set(served.map(pathRuleOf));
  return [...lost.values()]
    .filter(({ loser, winner }) => fieldOf(loser) !== fieldOf(winner))
    .map((shadow) => ({ ...shadow, isPartial: servedOnAnyHost.has(pathRuleOf(shadow.loser)) }));
}

function shadowsOn(proxy: Proxy, listener: Listener): Map<Route, Shadow> {
  const shadows = new Map<Route, Shadow>();
  for (const routes of groupBy(listener.router.routes, ({ host }) => host).values()) {
    if (routes.length === 1) continue;
    // By first demand and by path, so that finding a route's rivals scans few others.
    const demands = routes.map(demandsOf);
    const trees = new PrefixTrees(
      routes.map(({ path }, rank) => ({ group: demands[rank][0] ?? '', key: path.text, rank })),
    );
    routes.forEach((route, rank) => {
      const found: number[] = [];
      for (const demand of ['', ...demands[rank]]) trees.collect(trees.roots.get(demand), route.path.text, found);
      const rivals = found.filter((rival) => rival < rank && !shadows.has(routes[rival])).slice(0, MAX_RIVALS);
      const covers = (rival: number) =>
        coversPath(routes[rival].path, route.path) && demands[rival].every((demand) => demands[rank].includes(demand));
      const shadow = rivals.some(covers) && confirm(proxy, listener, route);
      if (shadow) shadows.set(route, shadow);
    });
  }
  return shadows;
}

/** Methods are left to the example requests, which try each one. */
function demandsOf({ conditions }: Route): string[] {
  const isOnMethod = ({ description }: Condition) => /^method is \w+( or \w+)*$/.test(description);
  return conditions.filter((condition) => !isOnMethod(condition)).map(({ description }) => description);
}

function coversPath(wide: PathRule, narrow: PathRule): boolean {
  if (narrow.ignoreCase && !wide.ignoreCase && /[a-z]/i.test(wide.text)) return false;
  const [start, text] = [wide.text, narrow.text].map((each) => (wide.ignoreCase ? each.toLowerCase() : each));
  const coversText = {
    characters: text.startsWith(start),
    segments: text.startsWith(`${start}/`) || (text === start && (narrow.kind !== 'characters' || text === '')),
    exact: text === start && narrow.kind === 'exact',
  }[wide.kind];
  if (!coversText || !wide.pattern) return coversText;
  if (narrow.kind === 'exact' && !narrow.ignoreCase) return wide.pattern.test(narrow.text);
  return wide.pattern.source === narrow.pattern?.source || OPEN_ENDED.test(wide.pattern.source);
}

function confirm(proxy: Proxy, listener: Listener, loser: Route): Shadow | undefined {
  const examples = examplesOf(listener, loser).flatMap((example) => [example, { ...example, method: RARE_METHOD }]);
  const winners = examples.flatMap((example) => {
    const exchange = new Exchange(example, new Runtime({ trustsClients: true }));
    // The router sees the path as the gateway has normalised it.
    proxy.accept(exchange);
    const isMeantForIt =
      listener.router.candidates(exchange.routingHost, exchange.routingPath).includes(loser) &&
      loser.conditions.every((condition) => condition.holds(exchange));
    return isMeantForIt ? { example, winner: listener.router.match(exchange) } : [];
  });
  const place = placeOf(loser);
  if (!place || winners.length === 0 || winners.some(({ winner }) => !winner || winner === loser)) return undefined;
  return { place, loser, winner: winners[0].winner!, example: winners[0].example };
}

export function placeOf({ origin }: Route): Place | undefined {
  if (origin instanceof Resource) return origin.at();
  return origin instanceof Place ? origin : undefined;
}

function fieldOf(route: Route): string {
  return [route.origin.object, ...(placeOf(route)?.path ?? [])].join('\n');
}

/** The same for all the routes that a reader makes of one host and path in a manifest. */
export function ruleOf(route: Route): string {
  return `${pathRuleOf(route)}\n${route.host}`;
}

function pathRuleOf(route: Route): string {
  return `${fieldOf(route)}\n${withoutTrailingSlash(route.path.text)}`;
}
