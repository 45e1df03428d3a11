import { ChangeKind } from '../change';
import type { Comparison } from '../trials/comparer';
import { exchangesOf } from '../search/explorer';
import { ASPECT, limitsOf } from '../trials/facts';
import { protects } from '../../protections';
import type { Outcome } from '../trials/outcomes';
import { both } from '../sides';
import type { Exchange } from '../../../proxy/exchange';
import type { Filter } from '../../../proxy/filter';
import { coversHost } from '../../../proxy/host-index';
import type { Proxy } from '../../../proxy/proxy';

/** What a difference amounts to. `isNewcomer`: the request carries a credential that the old side did not know. */
export function kindOf(comparison: Comparison, isNewcomer: boolean): ChangeKind {
  const { differences, trial, targets } = comparison;
  const { before, after } = exchangesOf(comparison);
  const differs = (aspect: string) => differences.some((difference) => difference.aspect === aspect);

  if (differs(ASPECT.notModelled))
    return before.route && !after.route ? ChangeKind.NO_LONGER_SERVED : ChangeKind.UNKNOWN_EFFECT;
  const isSeries = trial.steps.length > 1 || trial.steps[0].repeat !== undefined;
  const isLimited = [before, after].some((exchange) => answeredBy(exchange)?.role === 'limit');
  if (differs(ASPECT.answer) && isSeries && isLimited && !trial.isFault) return ChangeKind.LIMIT;
  if (differs(ASPECT.answer) && !isNewcomer && wasKeptOut(before, targets.before.proxy) && isLetIn(after)) {
    return ChangeKind.PROTECTION_LOST;
  }
  if (trial.isFault) return ChangeKind.FAILURE_HANDLING;
  if (differs(ASPECT.limit) && limitsOf(after).length < limitsOf(before).length) return ChangeKind.PROTECTION_LOST;
  if (differs(ASPECT.answer)) return kindOfAnswer(comparison);
  if (differs(ASPECT.limit)) return ChangeKind.LIMIT;
  if (differs(ASPECT.pods)) return ChangeKind.BACKEND;
  const isSeenByBackend = differences.some(({ aspect }) => aspect.startsWith('upstream') || aspect === ASPECT.mirrors);
  return isSeenByBackend ? ChangeKind.REQUEST : ChangeKind.RESPONSE;
}

function kindOfAnswer(comparison: Comparison): ChangeKind {
  const { outcomes, differences } = comparison;
  const { before, after } = exchangesOf(comparison);
  const served = both((side) => shareServed(outcomes[side]));
  if (served.after < served.before || (before.route && !after.route)) return ChangeKind.NO_LONGER_SERVED;
  if (served.after > served.before || (after.route && !before.route)) return ChangeKind.NEWLY_SERVED;
  if (!differences[0].isCertain) return ChangeKind.SPLIT;
  const reached = ({ attempts }: Exchange) =>
    attempts.map(({ endpoint }) => `${endpoint.backend}:${endpoint.port}`).at(-1);
  if (!reached(before) || !reached(after)) return ChangeKind.RESPONSE;
  if (reached(before) !== reached(after)) return ChangeKind.BACKEND;
  return before.response!.status === after.response!.status ? ChangeKind.SPLIT : ChangeKind.RESPONSE;
}

function shareServed(outcomes: readonly Outcome[]): number {
  const isServed = ({ exchange: { response } }: Outcome) =>
    response!.fromBackend || (response!.status > 0 && response!.status < 400);
  return Math.round(outcomes.filter(isServed).reduce((sum, { share }) => sum + share, 0) * 1e9);
}

/** The filter that answered in the backend's place: the innermost, where one ran others. */
export function answeredBy({ trace }: Exchange): Filter | undefined {
  return trace?.events.flatMap((event) => (event.type === 'filter' && event.reply ? event.filter : [])).at(-1);
}

function wasKeptOut(exchange: Exchange, proxy: Proxy): boolean {
  const { status, headers } = exchange.response!;
  const filter = answeredBy(exchange);
  if (filter)
    return protects(filter) || (exchange.url.scheme === 'http' && isSentToHttps(exchange, headers.first('location')));
  if (status !== 0 && status !== 421) return false;
  // A handshake failed on a listener that does serve the host.
  const { scheme, port, hostname } = exchange.url;
  return proxy.listeners.some((listener) => {
    const isTheDoor = listener.schemes.includes(scheme) && (listener.port ?? port) === port;
    const covers = listener.hosts?.some((pattern) => coversHost(pattern, hostname)) ?? true;
    return isTheDoor && covers && (scheme === 'https' || scheme === 'tls');
  });
}

function isSentToHttps({ url }: Exchange, location = ''): boolean {
  return location.startsWith(`https://${url.hostname}`);
}

function isLetIn({ attempts, upstream, response }: Exchange): boolean {
  return attempts.length > 0 || (upstream?.endpoints.length === 0 && response!.status >= 500);
}
