import type { Filter } from './filter';
import { Random } from './random';
import type { Route } from './route';

/** What a simulated backend does with one request. */
export interface ScriptedResponse {
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string | readonly string[]>>;
  readonly body?: string;
  readonly delayMs?: number;
  readonly reset?: boolean;
}

export interface RuntimeOptions {
  /** In milliseconds since the epoch. */
  readonly startAt?: number;
  readonly seed?: number;
  readonly replicas?: number;
  /** A backend's answers, given in turn with the last repeating. */
  readonly responsesOf?: (backend: string) => readonly ScriptedResponse[] | undefined;
  /** Takes every weighted choice in place of chance and cycles, so that analysis can walk all outcomes. */
  readonly choose?: (weights: readonly number[]) => number;
  /** Takes any client's certificate to be valid, so that analysis can see the routes behind the handshake. */
  readonly trustsClients?: boolean;
}

export type StateStore = Map<object, unknown>;

const DEFAULT_START = Date.UTC(2030, 0, 1);
const EMPTY_OK: ScriptedResponse = {};

/** All that changes while requests are served. A compiled model holds none, so a new Runtime is a fresh start. */
export class Runtime {
  public readonly startedAt: number;
  /** The virtual clock, in milliseconds since the epoch. */
  public now: number;
  public readonly random: Random;
  public readonly sharedState: StateStore = new Map();
  /** What requests have reached so far, for coverage. */
  public readonly touched = new Set<Route | Filter>();

  private readonly replicaStates: StateStore[] = [];
  private readonly answersGiven = new Map<string, number>();
  private requests = 0;

  constructor(public readonly options: RuntimeOptions = {}) {
    this.startedAt = options.startAt ?? DEFAULT_START;
    this.now = this.startedAt;
    this.random = new Random(options.seed ?? 1);
  }

  /** Replicas take requests in turn. */
  public nextReplica(): StateStore {
    const index = this.requests++ % (this.options.replicas ?? 1);
    return (this.replicaStates[index] ??= new Map());
  }

  /** What the backend's next request will get, without using that answer up. */
  public upcomingResponseOf(backend: string): ScriptedResponse {
    const script = this.options.responsesOf?.(backend);
    return script?.length ? script[Math.min(this.answersGiven.get(backend) ?? 0, script.length - 1)] : EMPTY_OK;
  }

  public nextResponseOf(backend: string): ScriptedResponse {
    const response = this.upcomingResponseOf(backend);
    if (response !== EMPTY_OK) this.answersGiven.set(backend, (this.answersGiven.get(backend) ?? 0) + 1);
    return response;
  }
}
