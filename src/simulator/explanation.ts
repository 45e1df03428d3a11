import { didYouMean } from '../manifests/spelling';
import { Exchange } from '../proxy/exchange';
import { Filter } from '../proxy/filter';
import { coversHost } from '../proxy/host-index';
import { Listener } from '../proxy/proxy';
import { Effect, TraceEvent } from '../proxy/trace';
import { Attempt } from '../proxy/upstream';
import { describeBackends, describePath, describeRoute, indented, printable } from './describe';
import { Mask, shortened } from './mask';
import { Hop, Session, Visit } from './session';

const MOST_PATHS_LISTED = 8;
const MOST_ATTEMPTS_LISTED = 10;

type EventOf<Type> = Extract<TraceEvent, { type: Type }>;

/** The session's mask, which now also knows the credentials that one request carried or could have. */
export function maskFor(session: Session, { hops }: Visit): Mask {
  const mask = session.mask();
  for (const { request, exchange } of hops) {
    const ran = eventsOf(exchange, 'filter').map(({ filter }) => filter);
    for (const filter of new Set([...exchange.chain.filters, ...ran])) mask.learnFilter(filter);
    mask.learnRequest(request);
  }
  return mask;
}

/** The way of a traced request, as lines of text. Headings are the lines that are not indented. */
export function explanationOf(session: Session, visit: Visit): string[] {
  const mask = maskFor(session, visit);
  const lines = visit.hops.flatMap((hop, index) => [...(index > 0 ? [''] : []), ...hopLines(hop, index > 0, mask)]);
  const loop = visit.result.redirectLoop ? ['', 'The redirects do not end.'] : [];
  return [...lines, ...loop].map(printable);
}

function hopLines({ request, exchange }: Hop, isRedirected: boolean, mask: Mask): string[] {
  const sentHeaders = Object.entries(request.headers ?? {}).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, value] as const),
  );
  const sent = exchange.isStream ? undefined : exchange.attempts.at(-1)?.sent;
  const forwarded = sent ? message(`${sent.method} ${sent.path}`, Object.entries(sent.headers), sent.body, mask) : [];
  const { status, headers, body, fromBackend } = exchange.response!;
  const answer = exchange.isStream ? 'a connection' : `${status}, from the ${fromBackend ? 'backend' : 'gateway'}`;
  const outcome = status === 0 ? 'no connection: it was refused' : answer;
  const firstLine = `${exchange.isStream ? 'connect to' : (request.method ?? 'GET')} ${request.url}`;
  return [
    ...section(isRedirected ? 'Redirected request' : 'Request', message(firstLine, sentHeaders, request.body, mask)),
    ...section('Routing', routingLines(exchange, mask)),
    ...section('Steps', stepLines(exchange, mask)),
    ...section('The backend saw', forwarded),
    ...section('The client got', message(outcome, headers.lines(), body, mask)),
    ...section(
      'Not modelled',
      exchange.notModelled.map((what) => mask.text(what)),
    ),
  ];
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...indented(lines)];
}

function message(first: string, headers: (readonly [string, string])[], body: string | undefined, mask: Mask) {
  return [
    shortened(mask.text(first)),
    ...headers.map(([name, value]) => `${name.toLowerCase()}: ${shortened(mask.header(name, value))}`),
    ...(body ? [`body ${mask.quoted(body)}`] : []),
  ];
}

function eventsOf<Type extends TraceEvent['type']>({ trace }: Exchange, type: Type): EventOf<Type>[] {
  return (trace?.events ?? []).filter((event): event is EventOf<Type> => event.type === type);
}

function routingLines(exchange: Exchange, mask: Mask): string[] {
  const listener = eventsOf(exchange, 'listener')[0]?.listener;
  if (!listener) return ['no listener took the request'];
  const candidates = eventsOf(exchange, 'candidate').flatMap(({ route, won, unmet }) => {
    const reason = unmet ? `it needs: ${mask.condition(unmet.description)}` : 'it ranks lower';
    return [
      `${won ? 'won ' : 'lost'}  ${describeRoute(route, mask)}`,
      `      ${route.origin.describe()}`,
      `      ${won ? `leads to ${describeBackends(route).join(', ')}` : reason}`,
    ];
  });
  const unmatched = exchange.route ? [] : [whyUnmatched(listener, exchange, mask)];
  return [`listener ${listener.name}`, ...candidates, ...unmatched];
}

function whyUnmatched({ router }: Listener, { routingHost, routingPath }: Exchange, mask: Mask): string {
  const onHost = router.routes.filter(({ host }) => coversHost(host, routingHost));
  if (onHost.length === 0) {
    const hosts = new Set(router.routes.map(({ host }) => host));
    return `no route has the host ${routingHost}.${didYouMean(routingHost, hosts)}`;
  }
  const paths = [...new Set(onHost.map(({ path }) => describePath(path)))];
  const rest = paths.length > MOST_PATHS_LISTED ? ` and ${paths.length - MOST_PATHS_LISTED} more` : '';
  const listed = paths.slice(0, MOST_PATHS_LISTED).join(', ');
  return `no route takes ${shortened(mask.text(routingPath))}. Paths of this host: ${listed}${rest}`;
}

function stepLines({ trace, attempts }: Exchange, mask: Mask): string[] {
  const events = trace?.events ?? [];
  const acts = ({ effects, reply }: EventOf<'filter'>) => effects.length > 0 || reply !== undefined;
  // A filter has an event for each of its phases. One that never acted is named once, and a built-in one not at all.
  const told = new Set<Filter>(events.flatMap((event) => (event.type === 'filter' && acts(event) ? event.filter : [])));
  return events.flatMap((event) => {
    if (event.type === 'note') return [mask.text(event.text)];
    if (event.type === 'attempt') return attemptLines(event.attempt, attempts);
    if (event.type !== 'filter') return [];
    const { filter, effects, reply } = event;
    if (!acts(event) && (told.has(filter) || filter.role === 'built-in')) return [];
    told.add(filter);
    const deeds = [...effects.map((effect) => effectLine(effect, mask)), ...(reply ? [`answers ${reply.status}`] : [])];
    const title = filter.origin ? `${filter.name}, from ${filter.origin.describe()}` : filter.name;
    return [title, ...indented(deeds)];
  });
}

function attemptLines(attempt: Attempt, attempts: readonly Attempt[]): string[] {
  const number = attempts.indexOf(attempt) + 1;
  if (number > MOST_ATTEMPTS_LISTED && number < attempts.length) return [];
  const { backend, port, pod } = attempt.endpoint;
  return [`attempt ${number} on ${backend}:${port}${pod === undefined ? '' : `, pod ${pod}`}: ${attempt.outcome}`];
}

function effectLine({ subject, before, after }: Effect, mask: Mask): string {
  const header = / header (.*)$/s.exec(subject)?.[1];
  if (after === undefined) return `removes ${subject}`;
  if (!before) return `sets ${subject} to ${mask.quoted(after, header)}`;
  return `changes ${subject} from ${mask.quoted(before, header)} to ${mask.quoted(after, header)}`;
}
