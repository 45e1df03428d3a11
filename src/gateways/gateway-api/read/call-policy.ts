import { CallPolicy } from '../../../proxy/upstream';
import { millisecondsOf } from '../resources/duration';
import { HttpRule } from '../resources/http-route';

const FAILURES = { refused: { status: 503 }, reset: { status: 503 }, timeout: { status: 504 } };

/** A rule's timeouts and retries. */
export function callPolicyOf({ timeouts, retry }: Pick<HttpRule, 'timeouts' | 'retry'>): CallPolicy {
  return {
    retries: retry ? (retry.attempts ?? 1) : 0,
    backoffMs: unlessZero(retry?.backoff),
    totalTimeoutMs: unlessZero(timeouts?.request),
    attemptTimeoutMs: unlessZero(timeouts?.backendRequest),
    failures: FAILURES,
    shouldRetry(outcome, exchange) {
      const isRetried = typeof outcome === 'string' || Boolean(retry?.codes?.includes(outcome.status));
      if (isRetried && retry?.attempts === undefined)
        exchange.cannotModel('the number of retries without retry.attempts');
      return isRetried;
    },
  };
}

function unlessZero(duration = '0s'): number | undefined {
  return millisecondsOf(duration) || undefined;
}
