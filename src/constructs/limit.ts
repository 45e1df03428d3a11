import { ensure, ensureValue, token, wholeNumber } from './arguments';
import { LimitIntent, LimitKeyIntent } from './intent';
import { Rate, RATE } from './rate';
import { Fields, FLAG, instanceOf, NUMBER, required, struct, TEXT } from './shapes';

/** Whose requests are counted together. */
export class LimitKey {
  /** One counter for each client address. */
  public static clientIp(): LimitKey {
    return new LimitKey({ kind: 'client-address' });
  }

  /** One counter for each value of a header. */
  public static header(name: string): LimitKey {
    return new LimitKey({ kind: 'header', name: token("a header's name", name).toLowerCase() });
  }

  /** One counter for each consumer. The route needs `authentication`. */
  public static consumer(): LimitKey {
    return new LimitKey({ kind: 'consumer' });
  }

  /** @internal */
  public readonly _intent: LimitKeyIntent;

  private constructor(intent: LimitKeyIntent) {
    this._intent = intent;
  }
}

/** What a client gets when it is over a limit. */
export interface LimitRefusal {
  /**
   * The status.
   * @default 429
   */
  readonly status?: number;
  /**
   * The body.
   * @default - the gateway's own
   */
  readonly body?: string;
  /**
   * Whether the body is sent as `application/json`.
   * @default false
   */
  readonly json?: boolean;
  /**
   * A URL to redirect to, in place of a status and a body.
   * @default - no redirect
   */
  readonly redirectUrl?: string;
}

/** What all limits have in common. */
export interface LimitOptions {
  /**
   * Whose requests are counted together.
   * @default - all clients share one counter for each of the route's hosts
   */
  readonly key?: LimitKey;
  /**
   * Whether each replica of the gateway counts by itself, so that the limit grows with their number.
   * @default false
   */
  readonly perReplica?: boolean;
  /**
   * What a client gets when it is over the limit.
   * @default - status 429
   */
  readonly refusal?: LimitRefusal;
}

/** A limit on requests over time. */
export interface RateLimit extends LimitOptions {
  /** How many requests pass in a window. */
  readonly rate: Rate;
}

/** A limit on requests in flight. */
export interface ConcurrencyLimit extends LimitOptions {
  /** How many requests may be in flight at once. */
  readonly requests: number;
}

const LIMIT_FIELDS: Fields<LimitOptions> = {
  key: instanceOf(LimitKey, 'a LimitKey, such as LimitKey.clientIp()'),
  perReplica: FLAG,
  refusal: struct<LimitRefusal>({ status: NUMBER, body: TEXT, json: FLAG, redirectUrl: TEXT }),
};
export const RATE_LIMIT_FIELDS: Fields<RateLimit> = { rate: required(RATE), ...LIMIT_FIELDS };
export const CONCURRENCY_LIMIT = struct<ConcurrencyLimit>({ requests: required(NUMBER), ...LIMIT_FIELDS });

export function limitIntent({ key, perReplica = false, refusal = {} }: LimitOptions): LimitIntent {
  return { key: key?._intent ?? { kind: 'all' }, perReplica, refusal: refusalIntent(refusal) };
}

function refusalIntent({ status, body, json, redirectUrl }: LimitRefusal): LimitIntent['refusal'] {
  if (redirectUrl === undefined) {
    ensure(!json || body !== undefined, 'refusal.json needs a body');
    return { status: wholeNumber('refusal.status', status ?? 429, 200, 599), body, json };
  }
  ensure(status === undefined && body === undefined, 'refusal.redirectUrl excludes status and body');
  ensureValue(/^https?:\/\/[!-~]+$/.test(redirectUrl), 'refusal.redirectUrl', redirectUrl, 'be an http or https URL');
  return { redirectUrl };
}
