import { answerOf, ASPECT, commonAspects, Lens, setHeaders, setLimits } from './facts';
import type { Step } from '../../../proxy/chain';
import type { Reply } from '../../../proxy/messages';
import { Trace } from '../../../proxy/trace';
import { isPreflight } from '../../../proxy/cors';
import type { Exchange } from '../../../proxy/exchange';
import type { FilterRole } from '../../../proxy/filter';

/** The filters whose headers the user asked for. Those of all others are the vendor's own. */
const EDITING: readonly FilterRole[] = ['headers', 'rewrite', 'cors', 'redirect', 'other'];
/** They describe a body, and go with the vendor's own pages. */
const BODY_HEADERS = ['content-type', 'content-length'];
const CORS_LIST = /^access-control-(allow|expose)-(methods|headers)$/;
const PREFLIGHT_ONLY = /^access-control-(allow-methods|allow-headers|max-age)$/;

/** Observing a filter's effects is slow, so this trace has only those of the filters that edit at the user's wish. */
export class EditTrace extends Trace {
  public override watch(step: Step, exchange: Exchange): Reply | undefined | void {
    if (EDITING.includes(step.filter.role)) return super.watch(step, exchange);
    this.events.push({ type: 'filter', filter: step.filter, effects: [] });
    return step.run(exchange, exchange.response!);
  }
}

/** The headers that some filter edited at the user's wish, as `request header NAME` or `response header NAME`. */
export function editedHeaders(exchanges: readonly Exchange[]): Set<string> {
  const edited = new Set<string>();
  for (const event of exchanges.flatMap(({ trace }) => trace?.events ?? [])) {
    if (event.type !== 'filter' || !EDITING.includes(event.filter.role)) continue;
    for (const { subject } of event.effects) {
      if (event.filter.role !== 'cors' || subject.includes('access-control-')) edited.add(subject);
    }
  }
  return edited;
}

/** What two different gateways can be asked to agree on: no page or header of a vendor's own, and classes of status. */
export function portableFacts(edited: ReadonlySet<string>, hasReplicas: boolean): Lens {
  return (exchange) => {
    const { response, attempts } = exchange;
    const aspects = commonAspects(exchange);
    const answerClass = classOf(exchange);
    const last = attempts.at(-1);
    if (last) {
      const sent = Object.entries(last.sent.headers).filter(([name]) => edited.has(`request header ${name}`));
      setHeaders(aspects, 'upstream', sent);
      setLimits(aspects, exchange, hasReplicas);
    }
    if (answerClass === 'redirect') {
      aspects.set(ASPECT.location, absoluteLocation(exchange));
    } else if (last || answerClass === 'answered') {
      const isAsked = (name: string) => edited.has(`response header ${name}`) && !BODY_HEADERS.includes(name);
      const headers = Object.entries(response!.headers.toRecord()).filter(([name]) => isAsked(name));
      const read = headers.flatMap(([name, value]) => asBrowsersRead(exchange, name, value));
      setHeaders(aspects, 'response', read);
      if (response!.body && response!.status < 400) aspects.set('response body', response!.body);
    }
    return { answer: answerOf(exchange), answerClass, isForwarded: Boolean(last), aspects };
  };
}

function classOf(exchange: Exchange): string {
  const { response, attempts, route, upstream } = exchange;
  const { status, fromBackend } = response!;
  if (attempts.length > 0) return fromBackend || status < 400 ? answerOf(exchange) : 'failed';
  if (status >= 200 && status < 300) return 'answered';
  if (status >= 300 && status < 400) return 'redirect';
  if (!route || status === 0) return 'not served';
  return status >= 500 && upstream?.endpoints.length === 0 ? 'failed' : 'refused';
}

function absoluteLocation({ response, url }: Exchange): string {
  const location = response!.headers.first('location') ?? '';
  const absolute = /^\/(?!\/)/.test(location) ? `${url.scheme}://${url.authority}${location}` : location;
  return absolute.replace(/^(http:\/\/[^/:]+):80(?=\/|$)|^(https:\/\/[^/:]+):443(?=\/|$)/, '$1$2');
}

/** Gateways spell the same CORS answer in several ways, and add to it what no browser reads. */
function asBrowsersRead({ request }: Exchange, name: string, value: string): [string, string][] {
  if (!name.startsWith('access-control-')) return [[name, value.replace(/,\s+/g, ',')]];
  const origin = request.headers.first('origin');
  const isUnread = isPreflight(request) ? name === 'access-control-expose-headers' : PREFLIGHT_ONLY.test(name);
  if (origin === undefined || isUnread) return [];
  const items = value.toLowerCase().split(/\s*,\s*/);
  if (CORS_LIST.test(name)) return [[name, items.sort().join(',')]];
  return [[name, name === 'access-control-allow-origin' && value === '*' ? origin : value]];
}
