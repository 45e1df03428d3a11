/** What the difference in a comparison amounts to, and what it can be put down to. */
import type { Exchange } from '../../../proxy/exchange';
import type { Filter } from '../../../proxy/filter';
import { coversHost } from '../../../proxy/host-index';
import type { Proxy } from '../../../proxy/proxy';
import { isSecure, requestOf } from '../../probes/draft';
import { protects } from '../../protections';
import { ChangeKind } from '../change';
import type { SettingChange } from '../search/settings';
import { both, opposite, SideName, SIDES } from '../sides';
import { Comparison, firstExchanges, Outcomes } from '../trials/comparison';
import { ASPECT } from '../trials/facts';
import type { Outcome } from '../trials/outcomes';
import { requestCount } from '../trials/target';

/** `isNewcomer`: the request carries a credential that the old side did not know. */
export function kindOf(comparison: Comparison, outcomes: Outcomes, isNewcomer: boolean): ChangeKind {
  const { differences, trial, targets, endings, hasOtherAnswer } = comparison;
  const { before, after } = firstExchanges(outcomes);

  if (comparison.differsIn(ASPECT.notModelled)) {
    const isGone = before.route && !after.route && !endings.after.isBlind;
    return isGone ? ChangeKind.NO_LONGER_SERVED : ChangeKind.UNKNOWN_EFFECT;
  }
  const isLimited = [before, after].some((exchange) => answeredBy(exchange)?.role === 'limit');
  if (hasOtherAnswer && requestCount(trial.steps) > 1 && isLimited && !trial.isFault) return ChangeKind.LIMIT;
  if (hasOtherAnswer && !isNewcomer && wasKeptOut(before, targets.before.proxy) && isLetIn(after)) {
    return ChangeKind.PROTECTION_LOST;
  }
  if (trial.isFault) return ChangeKind.FAILURE_HANDLING;
  const hasOtherLimit = comparison.differsIn(ASPECT.limit);
  if (hasOtherLimit && endings.after.limits.length < endings.before.limits.length) return ChangeKind.PROTECTION_LOST;
  if (hasOtherAnswer) return kindOfAnswer(comparison, outcomes);
  if (hasOtherLimit) return ChangeKind.LIMIT;
  if (comparison.differsIn(ASPECT.pods, ASPECT.absentBackend)) return ChangeKind.BACKEND;
  const isSeenByBackend = differences.some(({ aspect }) => aspect.startsWith('upstream') || aspect === ASPECT.mirrors);
  return isSeenByBackend ? ChangeKind.REQUEST : ChangeKind.RESPONSE;
}

/** Whether a difference in outcome can be put down to this setting. */
export function isShownBy({ filters }: SettingChange, comparison: Comparison, outcomes: Outcomes): boolean {
  if (!filters) {
    return comparison.trial.backends !== undefined || comparison.differsIn(ASPECT.pods, ASPECT.attempts, ASPECT.host);
  }
  const { role, limit } = (filters.after ?? filters.before)!;
  if (limit && comparison.differsIn(ASPECT.limit)) return true;
  if (role === 'mirror') return comparison.differsIn(ASPECT.mirrors);
  if (role === 'not-modelled') return comparison.differsIn(ASPECT.notModelled);
  const deeds = both((side) => outcomes[side].map(({ exchange }) => deedsOf(filters[side], exchange)).join(''));
  return deeds.before !== deeds.after;
}

/** The filter that answered in the backend's place: the innermost, where one ran others. */
export function answeredBy({ trace }: Exchange): Filter | undefined {
  return trace?.events.flatMap((event) => (event.type === 'filter' && event.reply ? event.filter : [])).at(-1);
}

/** One side has no route for a plain HTTP request, and the other sends it on to HTTPS, where it has none either. */
export function redirectsToNothing(comparison: Comparison): boolean {
  return SIDES.some((side) => {
    const followed = comparison.endings[opposite(side)].route ? undefined : followedToHttps(comparison, side);
    return followed !== undefined && !followed.route;
  });
}

/** What becomes of a probe over HTTPS, if that is where this side redirects it. */
export function followedToHttps({ trial, targets, endings }: Comparison, side: SideName): Exchange | undefined {
  const isRedirect = Math.floor(endings[side].status / 100) === 3;
  if (!trial.draft || !isRedirect || !isSentToHttps(targets[side].run(trial)[0])) return undefined;
  const draft = { ...trial.draft, scheme: 'https' as const, port: 443 };
  return targets[side].run({ draft, steps: [{ request: requestOf(draft) }] })[0];
}

function kindOfAnswer({ differences }: Comparison, outcomes: Outcomes): ChangeKind {
  const { before, after } = firstExchanges(outcomes);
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

function wasKeptOut(exchange: Exchange, proxy: Proxy): boolean {
  const filter = answeredBy(exchange);
  if (filter) return protects(filter) || isSentToHttps(exchange);
  const { url, response } = exchange;
  if (!isSecure(url) || (response!.status !== 0 && response!.status !== 421)) return false;
  // A handshake failed on a listener that does serve the host.
  return proxy.listeners.some(({ schemes, port = url.port, hosts = ['*'] }) => {
    return schemes.includes(url.scheme) && port === url.port && hosts.some((host) => coversHost(host, url.hostname));
  });
}

function isSentToHttps({ url, response }: Exchange): boolean {
  return url.scheme === 'http' && (response!.headers.first('location') ?? '').startsWith(`https://${url.hostname}`);
}

function isLetIn({ attempts, upstream, response }: Exchange): boolean {
  return attempts.length > 0 || (upstream?.endpoints.length === 0 && response!.status >= 500);
}

/** What a filter did and noted. With other pods the model is another, so the filter is known by name and object. */
function deedsOf(filter: Filter | undefined, { trace }: Exchange): string {
  const events = trace?.events ?? [];
  const deeds = events.map((event, index) => {
    const isOwn = event.type === 'filter' && event.filter.name === filter?.name;
    if (!isOwn || event.filter.origin?.object !== filter.origin?.object) return '';
    const next = events[index + 1];
    const note = next?.type === 'note' ? next.text : undefined;
    return event.effects.length > 0 || event.reply || note ? JSON.stringify([event.effects, event.reply, note]) : '';
  });
  return deeds.join('');
}
