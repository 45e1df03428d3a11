import type { Exchange } from './exchange';
import type { HttpResponse, Reply } from './messages';

/** Something that the gateway can connect to. */
export interface Endpoint {
  /** `namespace/name` of a Service, or an external host. */
  readonly backend: string;
  /** The Service's port, or the port dialled on an external host. */
  readonly port: number;
  readonly pod?: string;
  readonly weight: number;
  readonly refuses: boolean;
}

/** A pool of endpoints, and how to call them. */
export interface Upstream {
  /** Such as `shop/web:80`. */
  readonly name: string;
  readonly endpoints: readonly Endpoint[];
  /** The answer when there is no endpoint. */
  readonly unavailable: Reply;
  readonly balancer: Balancer;
  readonly policy: CallPolicy;
  readonly health?: Health;
  /** The rest of its configuration as plain data, so that two can be compared. Never shown. */
  readonly settings?: unknown;
}

export interface Balancer {
  readonly name: string;
  /** Picks one of the candidates, which are some or all of the pool. */
  pick(exchange: Exchange, candidates: readonly Endpoint[], pool: readonly Endpoint[]): Endpoint;
}

export interface Health {
  /** The endpoints that may be tried now: at least one. */
  usable(exchange: Exchange, pool: readonly Endpoint[]): readonly Endpoint[];
  record(exchange: Exchange, attempt: Attempt): void;
}

export type Failure = 'refused' | 'reset' | 'timeout';
export type Outcome = HttpResponse | Failure;

export interface CallPolicy {
  /** How many attempts may follow the first. */
  readonly retries: number;
  /** The wait before each of them, which counts against `totalTimeoutMs`. */
  readonly backoffMs?: number;
  readonly attemptTimeoutMs?: number;
  /** For all attempts together. */
  readonly totalTimeoutMs?: number;
  /** The gateway's answer when the last attempt got no response. */
  readonly failures: Readonly<Record<Failure, Reply>>;
  /** The answer when retries are left but every endpoint was tried. Without it, endpoints are tried again. */
  readonly whenAllTried?: Reply;
  shouldRetry(outcome: Outcome, exchange: Exchange): boolean;
  /** Edits the request for the endpoint that is about to get it. */
  beforeAttempt?(exchange: Exchange, endpoint: Endpoint): void;
}

export interface Attempt {
  readonly endpoint: Endpoint;
  readonly sent: SentRequest;
  /** The status as the backend gave it, or why there was none. */
  readonly outcome: number | Failure;
}

/** A request as a backend saw it. */
export interface SentRequest {
  readonly method: string;
  /** With the query. */
  readonly path: string;
  readonly host: string;
  readonly headers: Record<string, string>;
  readonly body: string;
}
