import { Chain, runSteps } from './chain';
import { HeaderList } from './headers';
import { ClientHello, ClientRequest, HttpRequest, HttpResponse } from './messages';
import type { Route } from './route';
import type { Runtime, StateStore } from './runtime';
import type { Trace } from './trace';
import type { Attempt, Upstream } from './upstream';
import { hostnameOf, requireUrl, Url } from './url';

/** One request and all that becomes of it. */
export class Exchange {
  /** As the client sent it. */
  public readonly url: Url;
  public readonly tls: ClientHello | undefined;
  /** The address of the connection. */
  public readonly peerIp: string;
  public readonly request: HttpRequest;
  /** Who the gateway takes the client to be: the peer, unless a trusted proxy says otherwise. */
  public clientIp: string;

  /** What the router looks up. A gateway normalises these as it accepts the request. */
  public routingHost: string;
  public routingPath: string;
  public route: Route | undefined = undefined;
  /** Read afresh at the start of each phase, so a filter can replace it for the phases that follow. */
  public chain = Chain.EMPTY;
  /** Set by a filter to overrule the route's destinations. */
  public upstream: Upstream | undefined = undefined;
  /** The name of the caller, once a filter has identified it. */
  public consumer: string | undefined = undefined;

  /** Set in the request phases, and laid over whatever response there turns out to be. */
  public readonly responseHeaders = new HeaderList();
  public response: HttpResponse | undefined = undefined;
  public readonly attempts: Attempt[] = [];
  public readonly mirrors: string[] = [];
  public readonly notModelled: string[] = [];

  public readonly replicaState: StateStore;
  public requestState: StateStore | undefined = undefined;
  private cleanups: (() => void)[] | undefined = undefined;

  constructor(
    sent: ClientRequest,
    public readonly runtime: Runtime,
    /** Absent unless someone will read it, so write `exchange.trace?.note(…)`. */
    public readonly trace?: Trace,
  ) {
    const url = requireUrl(sent.url);
    const headers = HeaderList.from(sent.headers);
    const host = headers.first('host');
    if (host === undefined) headers.add('host', url.authority);
    if (sent.body !== undefined && !headers.has('content-length')) {
      headers.add('content-length', String(Buffer.byteLength(sent.body)));
    }

    this.url = url;
    this.tls = sent.tls;
    this.peerIp = sent.clientIp ?? '127.0.0.1';
    this.clientIp = this.peerIp;
    this.request = new HttpRequest(sent.method ?? 'GET', url.path, url.query, headers, sent.body);
    this.routingHost = host === undefined ? url.hostname : hostnameOf(host);
    this.routingPath = url.path;
    this.replicaState = runtime.nextReplica();
  }

  public get now(): number {
    return this.runtime.now;
  }

  /** A layer 4 connection, not an HTTP request. */
  public get isStream(): boolean {
    return this.url.scheme !== 'http' && this.url.scheme !== 'https';
  }

  /** The name sent in the TLS handshake, in lower case; empty for none. */
  public get sni(): string {
    return this.tls?.sni?.toLowerCase() ?? this.url.hostname;
  }

  /** Records that the outcome depends on something that the simulator cannot evaluate. */
  public cannotModel(what: string): void {
    if (!this.notModelled.includes(what)) this.notModelled.push(what);
  }

  public onFinish(cleanup: () => void): void {
    (this.cleanups ??= []).push(cleanup);
  }

  /** Takes the request out of flight. Concurrent requests are all served before any is finished. */
  public finish(): void {
    runSteps(this.chain.finish, this);
    this.cleanups?.forEach((cleanup) => cleanup());
  }
}
