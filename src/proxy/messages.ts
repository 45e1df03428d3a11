import { HeaderList } from './headers';

/** A request as a user describes it. */
export interface ClientRequest {
  readonly url: string;
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string | readonly string[]>>;
  readonly body?: string;
  readonly clientIp?: string;
  readonly tls?: ClientHello;
}

export interface ClientHello {
  /** The only version that the client offers, such as `TLSv1.2`. Without it, the client offers 1.2 and 1.3. */
  readonly version?: string;
  /** Empty for none. */
  readonly sni?: string;
  readonly clientCertPem?: string;
}

/** A request on its way through the gateway. Filters edit it in place. */
export class HttpRequest {
  constructor(
    public method: string,
    public path: string,
    /** Without the `?`; undefined if there is none. */
    public query: string | undefined,
    public readonly headers: HeaderList,
    public body = '',
  ) {}

  /** The Host header, with any port. */
  public get host(): string {
    return this.headers.first('host') ?? '';
  }

  /** The path and the query. */
  public get target(): string {
    return this.query === undefined ? this.path : `${this.path}?${this.query}`;
  }
}

export interface HttpResponse {
  status: number;
  readonly headers: HeaderList;
  body: string;
  /** False for the gateway's own answers. */
  readonly fromBackend: boolean;
}

/** An answer that the gateway gives by itself. It is never changed, so it can be a constant. */
export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string | readonly string[]>>;
  readonly body?: string;
}

/** The connection or the TLS handshake is refused. */
export const REFUSED: Reply = { status: 0 };

export function responseOf(reply: Reply, fromBackend = false): HttpResponse {
  return { status: reply.status, headers: HeaderList.from(reply.headers), body: reply.body ?? '', fromBackend };
}
