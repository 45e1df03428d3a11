import { Duration } from 'cdk8s';
import { milliseconds, wholeNumber } from './arguments';
import { RetriesIntent } from './intent';
import { DURATION, FLAG, listOf, NUMBER, required, struct } from './shapes';

/** When the gateway calls a backend again. */
export interface Retries {
  /** How many attempts may follow the first, after a failed connection or a timeout. 0 turns retries off. */
  readonly count: number;
  /**
   * Statuses that are retried as well.
   * @default - none, except on APIG, which cannot retry failed connections without retrying every 5xx
   */
  readonly statuses?: number[];
  /**
   * How long each attempt may take.
   * @default - the route's timeout
   */
  readonly attemptTimeout?: Duration;
  /**
   * Whether POST and PATCH are sent again too, at the risk of their taking effect twice.
   * @default false
   */
  readonly nonIdempotent?: boolean;
}

export const RETRIES = struct<Retries>({
  count: required(NUMBER),
  statuses: listOf(NUMBER),
  attemptTimeout: DURATION,
  nonIdempotent: FLAG,
});

export function retriesIntent({ count, statuses = [], attemptTimeout, nonIdempotent = false }: Retries): RetriesIntent {
  return {
    count: wholeNumber('retries.count', count, 0, 100),
    statuses: statuses.map((status) => wholeNumber('each of retries.statuses', status, 400, 599)),
    attemptTimeoutMs: attemptTimeout && milliseconds('retries.attemptTimeout', attemptTimeout),
    nonIdempotent,
  };
}
