import type { X509Certificate } from 'node:crypto';
import { groupBy } from '../../../../proxy/collections';
import type { Exchange } from '../../../../proxy/exchange';
import type { HeaderList } from '../../../../proxy/headers';
import type { HttpRequest, HttpResponse, Reply } from '../../../../proxy/messages';
import { State } from '../../../../proxy/state';
import type { Endpoint } from '../../../../proxy/upstream';
import { decodedParameters, Pair } from '../../../../proxy/url';
import { SINGLE_HEADERS } from '../../resources/single-headers';
import type { Consumer, Consumers } from './consumers';
import type { Value } from './lua';
import type { ApisixRoute } from './routes';
import { encodePath, joinTarget, withoutParameter } from './uri';

/** What all routes of a gateway share. */
export interface Gateway {
  readonly name: string;
  readonly consumers: Consumers;
  readonly metadata: ReadonlyMap<string, unknown>;
}

/** What APISIX knows of one request, beyond what every proxy does. Header names are given in lower case. */
export class RequestContext {
  /** Set as the request is accepted. */
  public gateway!: Gateway;
  public readonly request: HttpRequest;
  public readonly clientMethod: string;
  /** The query as plugins have left it. proxy-rewrite changes only what is sent. */
  public args: string;
  /** What is sent as Host, unless the upstream says otherwise. */
  public upstreamHost: string;
  /** proxy-rewrite has settled the target, so later changes to the query do not reach the backend. */
  public isTargetFixed = false;
  public consumer?: Consumer;
  /** The route's rewrite phase has ended with a consumer, so the route's config now counts as another one. */
  public isConsumerMerged = false;
  public clientCertificate?: X509Certificate;
  /** The values of variables that were read. APISIX does not read one twice. */
  public variables?: Map<string, Value>;
  /** Work that NGINX does once an endpoint is picked. */
  public mirrorTo?: Endpoint;
  public askDiskCache?: () => Reply | undefined;
  /** For the response phases: the request's headers before proxying changed them, and the backend's own answer. */
  public clientHeaders?: HeaderList;
  public backendResponse?: HttpResponse;

  constructor(public readonly exchange: Exchange) {
    this.request = exchange.request;
    this.clientMethod = this.request.method;
    this.args = exchange.url.query ?? '';
    this.upstreamHost = this.request.host;
  }

  public get route(): ApisixRoute | undefined {
    return this.exchange.route as ApisixRoute | undefined;
  }

  public get headers(): HeaderList {
    return this.clientHeaders ?? this.request.headers;
  }

  public get nowSeconds(): number {
    return Math.floor(this.exchange.now / 1000);
  }

  public get bodySize(): number {
    return Buffer.byteLength(this.request.body);
  }

  /** The normalised path, and the query as it was sent. */
  public get requestUri(): string {
    return joinTarget(this.exchange.routingPath, this.exchange.url.query || undefined);
  }

  /** X-Forwarded-For, with the client added. */
  public get forwardedFor(): string {
    const earlier = this.headers.joined('x-forwarded-for', ', ');
    return earlier ? `${earlier}, ${this.exchange.clientIp}` : this.exchange.clientIp;
  }

  /** Whether NGINX sends the headers of the response alone. */
  public isBodiless(status: number): boolean {
    return this.clientMethod === 'HEAD' || status === 204 || status === 304;
  }

  /** The first of repeats. A name with `_` also finds the header with `-`. */
  public header(name: string): string | undefined {
    return this.headers.first(name) ?? (name.includes('_') ? this.headers.first(name.replaceAll('_', '-')) : undefined);
  }

  /** An empty value removes the header. */
  public setHeader(name: string, value: string | undefined): void {
    setOrRemove(this.request.headers, name, value);
    this.variables?.delete(`http_${name}`);
  }

  public addHeader(name: string, value: string): void {
    if (value !== '') this.request.headers[SINGLE_HEADERS.request.has(name) ? 'set' : 'add'](name, value);
    this.variables?.delete(`http_${name}`);
  }

  public setResponseHeader(name: string, value: string | undefined): void {
    setOrRemove(this.responseHeaders, name, value);
  }

  public addResponseHeader(name: string, value: string): void {
    if (value !== '') this.responseHeaders[SINGLE_HEADERS.response.has(name) ? 'set' : 'add'](name, value);
  }

  /** A decoded query parameter: true for one with no `=`, and a list for repeats. */
  public parameter(name: string): Value {
    return this.args === '' ? undefined : parameterTable(this.args).get(name);
  }

  public removeParameter(name: string): void {
    if (this.parameter(name) === undefined) return;
    this.args = withoutParameter(this.args, name);
    if (this.isTargetFixed) return;
    this.request.path = encodePath(this.exchange.routingPath);
    this.request.query = this.args || undefined;
  }

  private get responseHeaders(): HeaderList {
    return this.exchange.response?.headers ?? this.exchange.responseHeaders;
  }
}

function setOrRemove(headers: HeaderList, name: string, value: string | undefined): void {
  if (value) {
    headers.set(name, value);
  } else {
    headers.remove(name);
  }
}

/** A query or a form body, as Lua sees it. */
export function parameterTable(query: string): Map<string, Value> {
  return tableOf(decodedParameters(query).filter(([name]) => name !== ''));
}

/** Values by name, with a list for a name that is repeated. */
export function tableOf(pairs: readonly Pair[]): Map<string, Value> {
  const table = new Map<string, Value>();
  for (const [name, repeats] of groupBy(pairs, ([each]) => each)) {
    const values = repeats.map(([, value]) => value ?? true);
    table.set(name, values.length === 1 ? values[0] : values);
  }
  return table;
}

const CONTEXT = new State('request', (exchange) => new RequestContext(exchange));

export function contextOf(exchange: Exchange): RequestContext {
  return CONTEXT.of(exchange);
}
