import { percent } from './outcomes';
import { groupBy } from '../../../proxy/collections';
import type { Exchange } from '../../../proxy/exchange';
import type { LimitFacts } from '../../../proxy/filter';
import type { Endpoint } from '../../../proxy/upstream';

/** What is compared of one request's fate. */
export interface Facts {
  /** Such as `200 from shop/web:80`, or `401`. */
  readonly answer: string;
  /** What of the answer must agree. */
  readonly answerClass: string;
  readonly isForwarded: boolean;
  /** All the rest, by the name that a report gives it. */
  readonly aspects: ReadonlyMap<string, string>;
}

export type Lens = (exchange: Exchange) => Facts;

export const ASPECT = {
  answer: 'answer',
  location: 'response header location',
  limit: 'limit',
  host: 'upstream host',
  mirrors: 'mirror',
  pods: 'choice of pods',
  absentBackend: 'unavailable backend',
  attempts: 'number of attempts',
  timeout: 'timeout',
  retries: 'number of retries',
  notModelled: 'not modelled',
} as const;

/** Everything that a client or a backend can see, and the limits that count the request. */
export const everyFact: Lens = (exchange) => {
  const { response, attempts, upstream } = exchange;
  const aspects = commonAspects(exchange);
  setHeaders(aspects, 'response', Object.entries(response!.headers.toRecord()));
  if (response!.body) aspects.set('response body', response!.body);
  setLimits(aspects, exchange, true);
  const last = attempts.at(-1);
  if (last) {
    setHeaders(aspects, 'upstream', Object.entries(last.sent.headers));
    aspects.set(ASPECT.attempts, String(attempts.length));
  } else if (upstream?.endpoints.length === 0) {
    aspects.set(ASPECT.absentBackend, upstream.name);
  }
  const answer = answerOf(exchange);
  return { answer, answerClass: answer, isForwarded: Boolean(last), aspects };
};

export function answerOf({ response, attempts, upstream, isStream }: Exchange): string {
  const endpoint = attempts.at(-1)?.endpoint;
  const { status, fromBackend } = response!;
  if (!endpoint) return status === 0 ? 'refused' : `${status}${status < 300 ? ' from the gateway' : ''}`;
  // The balancer's pick among several hosts is chance.
  const backend = backendsOf(upstream?.endpoints.includes(endpoint) ? upstream.endpoints : [endpoint]);
  if (isStream) return status === 0 ? `refused by ${backend}` : `connected to ${backend}`;
  return `${status} ${fromBackend ? 'from' : 'after trying'} ${backend}`;
}

/** What every gateway is expected to agree on. */
export function commonAspects({ attempts, mirrors, notModelled, upstream, isStream }: Exchange): Map<string, string> {
  const aspects = new Map<string, string>();
  // The reasons name objects, and those may have been renamed.
  if (notModelled.length > 0) aspects.set(ASPECT.notModelled, 'yes');
  if (mirrors.length > 0) aspects.set(ASPECT.mirrors, mirrors.toSorted().join(', '));
  const last = attempts.at(-1);
  if (!last) return aspects;

  const pool = upstream?.endpoints ?? [];
  // Unless the world names its pods, a Service has one of its own name.
  const pods = pool.flatMap(({ pod }) => pod ?? []);
  if (isOneBackend(pool) && pods.some((pod) => pod !== pool[0].backend.split('/')[1])) {
    aspects.set(ASPECT.pods, pods.sort().join(', '));
  }
  if (isStream) return aspects;
  const { method, path, host, body } = last.sent;
  const isNodeName = !isOneBackend(pool) && host.startsWith(last.endpoint.backend);
  aspects.set('upstream method', method).set('upstream path', path);
  aspects.set(ASPECT.host, isNodeName ? 'that of the node' : host);
  if (body) aspects.set('upstream body', body);
  return aspects;
}

export function setHeaders(
  aspects: Map<string, string>,
  message: 'upstream' | 'response',
  headers: readonly (readonly [string, string])[],
): void {
  for (const [name, value] of headers) {
    if (message === 'response' || name !== 'host') aspects.set(`${message} header ${name}`, value);
  }
}

/** The limits that counted a request that was sent alone. */
export function limitsOf({ runtime, consumer }: Exchange): LimitFacts[] {
  return [...runtime.touched]
    .flatMap((part) => ('role' in part && part.limit) || [])
    .filter((limit) => limit.consumer === undefined || limit.consumer === consumer);
}

export function setLimits(aspects: Map<string, string>, exchange: Exchange, tellReplicas: boolean): void {
  const limits = limitsOf(exchange).map((limit) => describeLimit(limit, tellReplicas));
  if (limits.length > 0) aspects.set(ASPECT.limit, limits.sort().join(' and '));
}

function describeLimit({ count, windowMs, key, perReplica, consumer }: LimitFacts, tellReplicas: boolean): string {
  const span = windowMs === undefined ? 'at once' : `in ${describeDuration(windowMs)}`;
  const counted = key === 'all' && consumer !== undefined ? 'consumer' : key;
  const where = tellReplicas && perReplica ? ' on each replica' : '';
  return `${count} ${span}${counted === 'all' ? '' : ` by ${counted}`}${where}`;
}

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

export function describeDuration(milliseconds: number): string {
  const [unit, size] = UNITS.find(([, each]) => milliseconds % each === 0) ?? ['ms', 1];
  return `${milliseconds / size} ${unit}`;
}

function isOneBackend(pool: readonly Endpoint[]): boolean {
  return pool.every(({ backend, port }) => backend === pool[0].backend && port === pool[0].port);
}

function backendsOf(pool: readonly Endpoint[]): string {
  const nameOf = ({ backend, port }: Endpoint) => `${backend}:${port}`;
  if (isOneBackend(pool)) return nameOf(pool[0]);
  const weightOf = (endpoints: readonly Endpoint[]) => endpoints.reduce((sum, { weight }) => sum + weight, 0);
  const parts = [...groupBy(pool, nameOf)].map(
    ([name, some]) => `${name} at ${percent(weightOf(some) / weightOf(pool))}`,
  );
  return parts.sort().join(' or ');
}
