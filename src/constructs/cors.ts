import { Duration } from 'cdk8s';
import { ensure, ensureValue, methodName, notEmpty, token, wholeSeconds } from './arguments';
import { CorsIntent } from './intent';
import { DURATION, FLAG, listOf, required, struct, TEXT } from './shapes';

const ORIGIN = /^https?:\/\/(\*\.)?[a-z0-9]([-a-z0-9.]*[a-z0-9])?(:\d{1,5})?$/;

/** Which other sites' pages may call a route. The gateway answers preflights itself. */
export interface Cors {
  /** Origins such as `https://app.example.com` or `https://*.example.com`; or just `*`. */
  readonly origins: string[];
  /**
   * The methods that they may use.
   * @default - those of the route's `matches`, or else GET, HEAD and POST
   */
  readonly methods?: string[];
  /**
   * The request headers that they may send.
   * @default - Content-Type, and those that the route asks for: its credentials' and its `matches`'
   */
  readonly headers?: string[];
  /**
   * The response headers that their scripts may read.
   * @default - only those that browsers always show
   */
  readonly exposeHeaders?: string[];
  /**
   * Whether they may send cookies and other credentials. Not with the origin `*`.
   * @default false
   */
  readonly credentials?: boolean;
  /**
   * How long a browser may remember a preflight's answer.
   * @default Duration.minutes(10)
   */
  readonly maxAge?: Duration;
}

export const CORS = struct<Cors>({
  origins: required(listOf(TEXT)),
  methods: listOf(TEXT),
  headers: listOf(TEXT),
  exposeHeaders: listOf(TEXT),
  credentials: FLAG,
  maxAge: DURATION,
});

/** What a request must have in order to use a route, and so what a page must be allowed by default. */
export interface Demands {
  readonly methods?: readonly string[];
  readonly headers: readonly string[];
}

export function corsIntent(cors: Cors, demands: Demands): CorsIntent {
  const {
    methods = demands.methods ?? ['GET', 'HEAD', 'POST'],
    headers = ['Content-Type', ...new Set(demands.headers.filter((name) => name !== 'content-type'))],
    exposeHeaders = [],
    credentials = false,
  } = cors;
  const origins = notEmpty('cors.origins', cors.origins).map((origin) => origin.toLowerCase());
  for (const origin of origins) {
    const fits = ORIGIN.test(origin) || (origin === '*' && origins.length === 1);
    ensureValue(fits, 'each of cors.origins', origin, 'be scheme://host[:port] with no path, or a lone *');
  }
  const hasStar = [origins, headers, exposeHeaders].some((list) => list.includes('*'));
  ensure(!(credentials && hasStar), 'cors.credentials cannot go with *: list the origins and the headers');
  return {
    origins,
    methods: notEmpty('cors.methods', methods).map((method) => methodName('each of cors.methods', method)),
    headers: notEmpty('cors.headers', headers).map((name) => token('each of cors.headers', name)),
    exposeHeaders: exposeHeaders.map((name) => token('each of cors.exposeHeaders', name)),
    credentials,
    maxAgeSeconds: wholeSeconds('cors.maxAge', cors.maxAge ?? Duration.minutes(10), 0),
  };
}
