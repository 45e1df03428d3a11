/** A test of a text, other than equality. Give one of the two. */
export interface TextMatch {
  /**
   * Text that must occur in it.
   * @default - `matches` is used
   */
  readonly contains?: string;
  /**
   * A regular expression that must match somewhere in it.
   * @default - `contains` is used
   */
  readonly matches?: string;
}

/** What a request or a response must hold. In header values, spaces after commas do not count. */
export interface MessageExpectation {
  /**
   * Headers with exactly these values.
   * @default - not checked
   */
  readonly headers?: Record<string, string>;
  /**
   * Headers whose values pass these tests.
   * @default - not checked
   */
  readonly headerMatches?: Record<string, TextMatch>;
  /**
   * Headers that are not there.
   * @default - not checked
   */
  readonly absentHeaders?: string[];
  /**
   * The exact body.
   * @default - not checked
   */
  readonly body?: string;
  /**
   * A test of the body.
   * @default - not checked
   */
  readonly bodyMatch?: TextMatch;
}

/** What the backend must see. */
export interface UpstreamExpectation extends MessageExpectation {
  /**
   * The method.
   * @default - not checked
   */
  readonly method?: string;
  /**
   * The exact path, with the query.
   * @default - not checked
   */
  readonly path?: string;
  /**
   * A test of the path, with the query.
   * @default - not checked
   */
  readonly pathMatch?: TextMatch;
  /**
   * The exact Host header.
   * @default - not checked
   */
  readonly host?: string;
  /**
   * A test of the Host header.
   * @default - not checked
   */
  readonly hostMatch?: TextMatch;
}

/** What must become of a request, or of each in a series. Anything that is not modelled fails it. */
export interface Expectation extends MessageExpectation {
  /**
   * The status; 0 for a refused connection.
   * @default - not checked
   */
  readonly status?: number;
  /**
   * Statuses of which any will do.
   * @default - not checked
   */
  readonly statusIn?: number[];
  /**
   * Who gets the last attempt: `namespace/name` or an external host.
   * @default - not checked
   */
  readonly backend?: string;
  /**
   * Whether the gateway answers without trying any backend.
   * @default - not checked
   */
  readonly noBackend?: boolean;
  /**
   * The Service port of the last attempt.
   * @default - not checked
   */
  readonly port?: number;
  /**
   * The pod of the last attempt.
   * @default - not checked
   */
  readonly pod?: string;
  /**
   * The last attempt, as the backend sees it.
   * @default - not checked
   */
  readonly upstream?: UpstreamExpectation;
  /**
   * How many attempts are made.
   * @default - not checked
   */
  readonly attempts?: number;
  /**
   * The backends that get a copy, in any order.
   * @default - not checked
   */
  readonly mirrors?: string[];
  /**
   * The URLs that redirects lead to, in order. It needs `followRedirects` on the request.
   * @default - not checked
   */
  readonly redirects?: string[];
  /**
   * For a series: the exact sequence of statuses.
   * @default - not checked
   */
  readonly statuses?: number[];
  /**
   * For a series: how many requests get each status.
   * @default - not checked
   */
  readonly statusCounts?: Record<string, number>;
  /**
   * For a series: each backend's share, from 0 to 1.
   * @default - not checked
   */
  readonly split?: Record<string, number>;
  /**
   * For a series: the share of requests that are mirrored, from 0 to 1.
   * @default - not checked
   */
  readonly mirrorShare?: number;
  /**
   * How far `split` and `mirrorShare` may be off.
   * @default 0.05
   */
  readonly tolerance?: number;
  /**
   * For a series: how many different pods answer.
   * @default - not checked
   */
  readonly distinctPods?: number;
}
