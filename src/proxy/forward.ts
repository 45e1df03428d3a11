import type { Exchange } from './exchange';
import { HttpResponse, responseOf } from './messages';
import type { Attempt, Endpoint, Outcome, Upstream } from './upstream';

/** More attempts than any real policy makes; it keeps an absurd retry count from hanging a test. */
const MAX_ATTEMPTS = 1000;

/** Sends the request to an upstream that has endpoints, with its retries and timeouts. */
export function forward(exchange: Exchange, upstream: Upstream): HttpResponse {
  const { endpoints, balancer, policy, health } = upstream;
  const usable = health ? health.usable(exchange, endpoints) : endpoints;
  let untried = usable;
  let timeLeft = policy.totalTimeoutMs ?? Infinity;

  for (let retry = 0; ; retry++) {
    const endpoint = endpoints.length === 1 ? endpoints[0] : balancer.pick(exchange, untried, endpoints);
    policy.beforeAttempt?.(exchange, endpoint);
    const { outcome, tookMs } = call(exchange, endpoint, Math.min(timeLeft, policy.attemptTimeoutMs ?? Infinity));
    record(exchange, upstream, endpoint, outcome);
    timeLeft -= tookMs;

    if (retry === MAX_ATTEMPTS) exchange.cannotModel(`more than ${MAX_ATTEMPTS} retries`);
    const mayRetry = retry < policy.retries && retry < MAX_ATTEMPTS && timeLeft > 0;
    if (!mayRetry || !policy.shouldRetry(outcome, exchange)) {
      return typeof outcome === 'string' ? responseOf(policy.failures[outcome]) : outcome;
    }

    timeLeft -= policy.backoffMs ?? 0;
    if (timeLeft <= 0) return responseOf(policy.failures.timeout);

    untried = untried.filter((each) => each !== endpoint);
    if (untried.length === 0) {
      if (policy.whenAllTried) return responseOf(policy.whenAllTried);
      untried = usable;
    }
  }
}

/** One call to one endpoint. On its own it is a callout, which is not an attempt. */
export function call(exchange: Exchange, endpoint: Endpoint, timeoutMs: number): { outcome: Outcome; tookMs: number } {
  if (endpoint.refuses) return { outcome: 'refused', tookMs: 0 };
  const { status = 200, headers, body, delayMs = 0, reset } = exchange.runtime.nextResponseOf(endpoint.backend);
  if (delayMs >= timeoutMs) return { outcome: 'timeout', tookMs: timeoutMs };
  return { outcome: reset ? 'reset' : responseOf({ status, headers, body }, true), tookMs: delayMs };
}

/** Sends a copy of the request to the first endpoint that takes it, and drops the answer. */
export function mirror(exchange: Exchange, endpoints: readonly Endpoint[]): void {
  const endpoint = endpoints.find(({ refuses }) => !refuses);
  if (!endpoint) return;
  call(exchange, endpoint, Infinity);
  exchange.mirrors.push(endpoint.backend);
  exchange.trace?.note(`a copy went to ${endpoint.backend}`);
}

function record(exchange: Exchange, upstream: Upstream, endpoint: Endpoint, outcome: Outcome): void {
  const { method, target, host, headers, body } = exchange.request;
  const attempt: Attempt = {
    endpoint,
    sent: { method, path: target, host, headers: headers.toRecord(), body },
    outcome: typeof outcome === 'string' ? outcome : outcome.status,
  };
  exchange.attempts.push(attempt);
  exchange.trace?.events.push({ type: 'attempt', attempt });
  upstream.health?.record(exchange, attempt);
}
