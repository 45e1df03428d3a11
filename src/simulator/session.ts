import { Compilation, compile } from '../gateways/compile';
import { Document } from '../manifests/document';
import { didYouMean } from '../manifests/spelling';
import { entryOf } from '../proxy/collections';
import { Exchange } from '../proxy/exchange';
import { InputError } from '../proxy/input-error';
import { lazy } from '../proxy/lazy';
import { Proxy } from '../proxy/proxy';
import { Runtime } from '../proxy/runtime';
import { serve } from '../proxy/serve';
import { Trace } from '../proxy/trace';
import { requireUrl } from '../proxy/url';
import { SeriesOptions } from './api/request';
import { SendResult } from './api/result';
import { CookieJar } from './cookie-jar';
import { MAX_REDIRECTS, MAX_SERIES_BODY_LENGTH, MAX_TRACED } from './limits';
import { whyNoGateway } from './manifest-notes';
import { Mask } from './mask';
import { addressOf, requestAfter } from './redirects';
import { Request } from './request';
import { readerOptionsOf, runtimeOptionsOf, World } from './world';

/** One request as it was really sent, and what became of it. */
export interface Hop {
  readonly request: Request;
  readonly exchange: Exchange;
}

/** A request with the redirects that were followed from it. */
export interface Visit {
  readonly hops: readonly Hop[];
  readonly result: SendResult;
}

export interface Series {
  readonly results: SendResult[];
  /** The first request, or as many as were traced. */
  readonly visits: readonly Visit[];
}

/** Compiled manifests, and the state that requests leave behind. It takes only checked input. */
export class Session {
  public readonly compilation: Compilation;
  public readonly proxies: readonly Proxy[];
  public readonly runtime: Runtime;
  /** Knows the credentials of the cluster. */
  public readonly mask = lazy(() => new Mask().learnCluster(this.compilation.cluster));
  private readonly proxiesByName = new Map<string, Proxy>();
  private readonly jars = new Map<string, CookieJar>();

  constructor(documents: readonly Document[], world: World) {
    this.compilation = compile(documents, readerOptionsOf(world));
    this.proxies = this.compilation.gateways.flatMap(({ proxies }) => proxies);
    this.runtime = new Runtime(runtimeOptionsOf(world));
    if (this.proxies.length === 0) throw new InputError(whyNoGateway(this.compilation));
    for (const proxy of this.proxies) {
      for (const name of proxy.names) entryOf(this.proxiesByName, name, () => proxy);
    }
  }

  public advance(milliseconds: number): void {
    this.runtime.now += milliseconds;
  }

  public send(request: Request, tracing = false): Visit {
    const visit = this.start(request, tracing);
    finish(visit);
    return visit;
  }

  public sendMany(request: Request, count: number, options: SeriesOptions, tracing = false): Series {
    if (count * (request.body?.length ?? 0) > MAX_SERIES_BODY_LENGTH) {
      throw new InputError(`the bodies of a series must have at most ${MAX_SERIES_BODY_LENGTH} characters in all.`);
    }
    const results: SendResult[] = [];
    const visits: Visit[] = [];
    const inFlight: Visit[] = [];
    for (let index = 0; index < count; index++) {
      if (index > 0) this.advance(options.everyMs ?? 0);
      const isTraced = tracing && index < MAX_TRACED;
      const visit = this.start(request, isTraced);
      if (options.concurrent) inFlight.push(visit);
      else finish(visit);
      results.push(visit.result);
      if (isTraced || index === 0) visits.push(visit);
    }
    inFlight.forEach(finish);
    return { results, visits };
  }

  /** Serves a request, and leaves its last hop in flight. */
  private start(request: Request, tracing: boolean): Visit {
    const proxy = this.proxyFor(request.via);
    if (request.followRedirects) return this.follow(request, proxy, tracing);
    const hop = this.hop(request, proxy, tracing);
    return { hops: [hop], result: resultOf(hop.exchange) };
  }

  private follow(first: Request, proxy: Proxy, tracing: boolean): Visit {
    const hops: Hop[] = [];
    const seen = new Set<string>();
    for (let request = first; ;) {
      const hop = this.hop(request, proxy, tracing);
      hops.push(hop);
      const next = requestAfter(request, hop.exchange, proxy);
      // The same URL with other cookies is no loop: that is how a login returns.
      const identity = JSON.stringify([hop.request.method ?? 'GET', hop.request.url, hop.request.headers ?? {}]);
      if (!next || seen.has(identity) || hops.length > MAX_REDIRECTS) {
        const notModelled = [...new Set(hops.flatMap(({ exchange }) => exchange.notModelled))];
        const redirects = hops.slice(1).map((each) => each.request.url);
        const redirectLoop = next !== undefined;
        return { hops, result: { ...resultOf(hop.exchange), notModelled, redirects, redirectLoop } };
      }
      seen.add(identity);
      hop.exchange.finish();
      request = next;
    }
  }

  private hop(given: Request, proxy: Proxy, tracing: boolean): Hop {
    const jar = given.cookieJar === undefined ? undefined : entryOf(this.jars, given.cookieJar, () => new CookieJar());
    const address = jar && addressOf(given, requireUrl(given.url));
    const request = address ? withCookies(given, jar.pairsFor(address, this.runtime.now)) : given;
    const exchange = new Exchange(request, this.runtime, tracing ? new Trace() : undefined);
    const response = serve(proxy, exchange);
    if (address) response.headers.all('set-cookie').forEach((line) => jar.store(line, address, this.runtime.now));
    return { request, exchange };
  }

  private proxyFor(via: string | undefined): Proxy {
    if (via === undefined && this.proxies.length === 1) return this.proxies[0];
    const proxy = via === undefined ? undefined : this.proxiesByName.get(via);
    if (proxy) return proxy;
    const names = this.proxies.map((each) => each.names[0]).join(', ');
    if (via === undefined)
      throw new InputError(`there are several gateways: pick one of ${names} with --via or "via".`);
    const hint = didYouMean(via, this.proxiesByName.keys());
    throw new InputError(`"via" names no gateway of the manifests, which hold ${names}.${hint}`);
  }
}

function finish({ hops }: Visit): void {
  hops[hops.length - 1].exchange.finish();
}

function withCookies(request: Request, pairs: readonly string[]): Request {
  if (pairs.length === 0) return request;
  const { headers = {} } = request;
  const name = Object.keys(headers).find((each) => each.toLowerCase() === 'cookie') ?? 'cookie';
  return { ...request, headers: { ...headers, [name]: [headers[name] ?? [], pairs].flat().join('; ') } };
}

export function resultOf({ response, attempts, mirrors, notModelled }: Exchange): SendResult {
  const last = attempts.at(-1);
  return {
    status: response!.status,
    headers: response!.headers.toRecord(),
    body: response!.body,
    backend: last?.endpoint.backend,
    port: last?.endpoint.port,
    pod: last?.endpoint.pod,
    upstream: last?.sent,
    attempts: attempts.length,
    mirrors,
    notModelled,
  };
}
