// Results are plain data. Two are declared as classes for the other languages' sake: they fetch every field of a struct
// at once, each in a call of its own, but a class's field only when it is read.

/** What became of one request. */
export abstract class SendResult {
  /** The status; 0 if the connection or the handshake was refused. On layer 4, 200 means that a backend was reached. */
  public abstract readonly status: number;
  /** The response's headers, with lower-case names, and repeated values joined by a comma. */
  public abstract readonly headers: Record<string, string>;
  /** The response's body. */
  public abstract readonly body: string;
  /**
   * Who got the last attempt, even a refused one: `namespace/name` or an external host.
   * @default - no attempt was made
   */
  public abstract readonly backend?: string;
  /**
   * The Service port of that attempt, or the port dialled on an external host.
   * @default - no attempt was made
   */
  public abstract readonly port?: number;
  /**
   * The pod of that attempt.
   * @default - no attempt was made on a pod
   */
  public abstract readonly pod?: string;
  /**
   * That attempt, as the backend saw it.
   * @default - no attempt was made
   */
  public abstract readonly upstream?: UpstreamRequest;
  /** Attempts on the backend, retries and refused connections included. */
  public abstract readonly attempts: number;
  /** The backends that got a copy. */
  public abstract readonly mirrors: string[];
  /** What bears on this request and cannot be evaluated. Unless it is empty, the rest is not to be trusted. */
  public abstract readonly notModelled: string[];
  /**
   * The URLs that redirects led to, in order.
   * @default - redirects were not followed
   */
  public abstract readonly redirects?: string[];
  /**
   * Whether following redirects was given up, because they do not end.
   * @default - redirects were not followed
   */
  public abstract readonly redirectLoop?: boolean;
}

/** A request as a backend saw it. */
export interface UpstreamRequest {
  /** The method. */
  readonly method: string;
  /** The path, with the query. */
  readonly path: string;
  /** The Host header. */
  readonly host: string;
  /** The headers, with lower-case names, and repeated values joined by a comma. */
  readonly headers: Record<string, string>;
  /** The body. */
  readonly body: string;
}

/** What became of a series of requests. */
export abstract class SeriesResult {
  /** One for each request, in order. */
  public abstract readonly results: SendResult[];
  /** The status of each request, in order. */
  public abstract readonly statuses: number[];
  /** How many requests each backend got. One that got none is not listed. */
  public abstract readonly byBackend: Record<string, number>;
  /** How many requests got each status. */
  public abstract readonly byStatus: Record<string, number>;
}

/** What became of a scenario file. */
export interface ScenarioResult {
  /** The scenario's name, or else its file. */
  readonly name: string;
  /** Whether every step met its expectation. */
  readonly passed: boolean;
  /** One for each step of the file. */
  readonly steps: StepResult[];
  /** What the steps reached. */
  readonly coverage: Coverage;
}

/** What became of one step of a scenario. */
export interface StepResult {
  /** The step's name, or else what it does. */
  readonly name: string;
  /**
   * Where the step starts in its file.
   * @default - the step passed
   */
  readonly line?: number;
  /** One for each request that was sent. */
  readonly observed: SendResult[];
  /** Each expectation that was not met, in a line. */
  readonly failures: string[];
  /**
   * The failures, and the way that the request took.
   * @default - the step passed
   */
  readonly report?: string;
}

/** Which routes and policies the requests so far have reached. */
export interface Coverage {
  /** The share of routes and policies that were reached, from 0 to 100. */
  readonly percent: number;
  /** Those that a request reached. */
  readonly reached: CoverageItem[];
  /** Those that none did. */
  readonly missed: CoverageItem[];
}

/** A route, or a plugin or policy. */
export interface CoverageItem {
  /** Whether it is a route. */
  readonly isRoute: boolean;
  /** A route's host and match, or a policy's name. */
  readonly name: string;
  /** Its object, with the construct or the file and line. */
  readonly origin: string;
}
