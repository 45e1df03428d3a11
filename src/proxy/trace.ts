import type { Step } from './chain';
import type { Exchange } from './exchange';
import type { Filter } from './filter';
import type { Reply } from './messages';
import type { Listener } from './proxy';
import type { Condition, Route } from './route';
import type { Attempt } from './upstream';

/** One thing that a filter changed, such as `request path` or `response header vary`. */
export interface Effect {
  readonly subject: string;
  readonly before?: string;
  readonly after?: string;
}

export type TraceEvent =
  | { readonly type: 'listener'; readonly listener: Listener }
  /** A route whose host and path fit. It lost to `unmet`, or else to a route that ranks higher. */
  | { readonly type: 'candidate'; readonly route: Route; readonly won: boolean; readonly unmet?: Condition }
  | { readonly type: 'filter'; readonly filter: Filter; readonly effects: readonly Effect[]; readonly reply?: Reply }
  | { readonly type: 'attempt'; readonly attempt: Attempt }
  | { readonly type: 'note'; readonly text: string };

/** What happened to one request. Effects are observed from outside, so a filter need not describe its own. */
export class Trace {
  public readonly events: TraceEvent[] = [];

  /** Says what no effect shows, such as why a handshake failed. The text must hold no credential. */
  public note(text: string): void {
    this.events.push({ type: 'note', text });
  }

  public watch({ filter, run }: Step, exchange: Exchange): Reply | undefined | void {
    const before = snapshot(exchange);
    const position = this.events.length;
    const reply = run(exchange, exchange.response!);
    // Inner filters have told their own effects.
    const ranOthers = this.events.slice(position).some((event) => event.type === 'filter');
    const effects = ranOthers ? [] : differences(before, snapshot(exchange));
    this.events.splice(position, 0, { type: 'filter', filter, effects, reply: reply ?? undefined });
    return reply;
  }
}

function snapshot({
  request,
  response,
  responseHeaders,
  clientIp,
  consumer,
}: Exchange): Map<string, string | undefined> {
  const headers = (side: string, record: Record<string, string>) =>
    Object.entries(record).map(([name, value]): [string, string] => [`${side} header ${name}`, value]);
  return new Map([
    ['client address', clientIp],
    ['consumer', consumer],
    ['request method', request.method],
    ['request path', request.target],
    ['request body', request.body],
    ...headers('request', request.headers.toRecord()),
    ['response status', response?.status.toString()],
    ['response body', response?.body],
    ...headers('response', (response?.headers ?? responseHeaders).toRecord()),
  ]);
}

function differences(before: Map<string, string | undefined>, after: Map<string, string | undefined>): Effect[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .map((subject) => ({ subject, before: before.get(subject), after: after.get(subject) }))
    .filter((effect) => effect.before !== effect.after);
}
