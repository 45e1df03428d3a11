import { joinConditions } from '../../../proxy/conditions';
import type { Exchange } from '../../../proxy/exchange';
import { Condition, Route } from '../../../proxy/route';
import { Router } from '../../../proxy/router';
import { isGrpc } from './matches';
import { Reading } from './reading';
import { Entry } from './routes';

export interface HostEntry {
  readonly host: string;
  readonly entry: Entry;
}

/**
 * One listener's router. It ranks by host itself; within a host the match's rank decides, and then the order
 * given, which must be by the route's age and name, and then as written.
 */
export function routerOf(reading: Reading, given: readonly HostEntry[]): Router {
  const ranked = [...given].sort((a, b) => compareRanks(b.entry.match.rank, a.entry.match.rank));
  reportDuplicates(reading, ranked);

  const httpHosts = new Set(ranked.filter(({ entry }) => !isGrpc(entry.match)).map(({ host }) => host));
  const router: Router = new Router(
    ranked.map(({ host, entry: { match, action } }): Route => {
      const { name, origin, chain, destinations } = action;
      const isOpen = match.rankIsOpen || (isGrpc(match) && httpHosts.has(host));
      const conditions = joinConditions(match.conditions, isOpen ? [hasNoRival(() => router, host, action)] : []);
      return { name, origin, host, path: match.path, conditions, chain, destinations };
    }),
  );
  return router;
}

/** The routes that would take the request if it had this path, best first. It leaves no trace. */
export function fitting(router: Router, exchange: Exchange, path = exchange.routingPath): Route[] {
  const fits = (route: Route) =>
    route.conditions.every((condition) => condition.description === UNRIVALLED || condition.holds(exchange));
  return router.candidates(exchange.routingHost, path).filter(fits);
}

const UNRIVALLED = 'no rule of unknown rank fits too';

function hasNoRival(router: () => Router, host: string, { origin, name }: Entry['action']): Condition {
  return {
    description: UNRIVALLED,
    probes: () => [],
    holds(exchange) {
      const rival = fitting(router(), exchange).find((route) => route.host === host && route.origin !== origin);
      if (rival) exchange.cannotModel(`gateways differ on whether ${name} or ${rival.name} comes first`);
      return true;
    },
  };
}

function compareRanks(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((part, position) => part !== b[position]);
  return index < 0 ? 0 : a[index] - b[index];
}

function reportDuplicates(reading: Reading, ranked: readonly HostEntry[]): void {
  const winners = new Map<string, Entry>();
  for (const { host, entry } of ranked) {
    const { path, conditions } = entry.match;
    const tests = conditions.map(({ description }) => description).sort();
    const key = [host, path.kind, path.text, path.pattern?.source, ...tests].join('\n');
    const winner = winners.get(key);
    if (!winner) {
      winners.set(key, entry);
    } else if (winner.action !== entry.action) {
      const message = `${winner.place.resource.kind} ${winner.action.name} has the same match, and comes first`;
      reading.report('match-never-wins', entry.place, message);
    }
  }
}
