import { CallPolicy, Outcome } from '../../../proxy/upstream';
import { Annotations, itemsOf } from './annotations';
import { textReply } from './replies';

const RESET = 'upstream connect error or disconnect/reset before headers. reset reason:';
const FAILURES = {
  refused: textReply(503, `${RESET} connection failure`),
  reset: textReply(503, `${RESET} connection termination`),
  timeout: textReply(504, 'upstream request timeout'),
};

const RETRY_ANNOTATIONS = ['proxy-next-upstream', 'proxy-next-upstream-tries', 'proxy-next-upstream-timeout'] as const;
const NOT_IDEMPOTENT = ['POST', 'PATCH', 'LOCK'];
const ANY_FAILURE = ['error', 'timeout', 'invalid_header'];
const KNOWN_CONDITION = /^(error|timeout|invalid_header|non_idempotent|off|http_\d{3})$/;

/** The timeouts and retries of a route, and the same as plain data. */
export interface Calling {
  readonly policy: CallPolicy;
  readonly settings: object;
}

/** What a route gets with none of the annotations. */
export const DEFAULT_CALLING = calling(2, []);

export function callingOf(annotations: Annotations): Calling {
  const milliseconds = (seconds = 0) => (seconds > 0 ? seconds * 1000 : undefined);
  const totalMs = milliseconds(annotations.int('timeout'));
  if (!RETRY_ANNOTATIONS.some((name) => annotations.isWritten(name))) {
    return totalMs ? calling(DEFAULT_CALLING.policy.retries, [], totalMs) : DEFAULT_CALLING;
  }

  const text = annotations.text('proxy-next-upstream')!;
  const conditions = itemsOf(text, text.includes(',') ? ',' : /\s/).filter((word) => {
    const isKnown = KNOWN_CONDITION.test(word);
    if (!isKnown)
      annotations.report('apig-unreadable-value', 'proxy-next-upstream', `"${word}" is no condition to retry on`);
    return isKnown;
  });
  const retries = conditions.includes('off') ? 0 : Math.max(0, annotations.int('proxy-next-upstream-tries')!);
  const attemptMs = milliseconds(annotations.int('proxy-next-upstream-timeout'));
  const isAttemptBounded = attemptMs !== undefined && retries > 0 && attemptMs < (totalMs ?? Infinity);
  if (attemptMs && !isAttemptBounded) {
    const message = 'proxy-next-upstream-timeout is used only with retries, and only if it is below timeout';
    annotations.report('apig-unused-setting', 'proxy-next-upstream-timeout', message);
  }
  return calling(retries, conditions, totalMs, isAttemptBounded ? attemptMs : undefined);
}

function calling(retries: number, conditions: string[], totalTimeoutMs?: number, attemptTimeoutMs?: number): Calling {
  const onAnyFailure = conditions.some((word) => ANY_FAILURE.includes(word));
  const anyMethod = conditions.includes('non_idempotent');
  const calls = (outcome: Outcome) => {
    const result = typeof outcome === 'string' ? outcome : outcome.status;
    if (conditions.length === 0) return result === 'refused' || result === 503;
    return typeof result === 'string'
      ? onAnyFailure
      : (onAnyFailure && result >= 500) || conditions.includes(`http_${result}`);
  };
  return {
    policy: {
      retries,
      totalTimeoutMs,
      attemptTimeoutMs,
      failures: FAILURES,
      shouldRetry: (outcome, { request }) => calls(outcome) && (anyMethod || !NOT_IDEMPOTENT.includes(request.method)),
    },
    settings: conditions.length > 0 ? { retryOn: [...conditions].sort() } : {},
  };
}
