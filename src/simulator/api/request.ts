/** A request to send through the gateway. It has only the headers given, `host`, and `content-length` with a body. */
export interface SimulatedRequest {
  /** Scheme, host, port, path and query, exactly as sent. `tcp://`, `udp://` and `tls://` open a connection. */
  readonly url: string;
  /**
   * The method.
   * @default 'GET'
   */
  readonly method?: string;
  /**
   * Headers with one value. `host` replaces the URL's host, while the port and the SNI still follow the URL.
   * @default - none
   */
  readonly headers?: Record<string, string>;
  /**
   * Headers that are sent as several lines.
   * @default - none
   */
  readonly multiValueHeaders?: Record<string, string[]>;
  /**
   * The body.
   * @default - none
   */
  readonly body?: string;
  /**
   * The address that the connection comes from.
   * @default '127.0.0.1'
   */
  readonly clientIp?: string;
  /**
   * The gateway to send to, such as `namespace/name` of a Gateway.
   * @default - the only gateway in the manifests
   */
  readonly via?: string;
  /**
   * What the client offers in the TLS handshake.
   * @default - TLS 1.2 and 1.3, the URL's host as SNI, and no certificate
   */
  readonly tls?: SimulatedTls;
  /**
   * Whether to follow redirects to hosts that the gateway serves, as a browser does.
   * @default false
   */
  readonly followRedirects?: boolean;
  /**
   * The name of a jar that keeps cookies between the requests that name it, such as `alice`.
   * @default - cookies are not kept
   */
  readonly cookieJar?: string;
}

/** The client's side of a TLS handshake. */
export interface SimulatedTls {
  /**
   * The only version that the client offers, from `TLSv1.0` to `TLSv1.3`.
   * @default - it offers 1.2 and 1.3
   */
  readonly version?: string;
  /**
   * The server name; empty to send none.
   * @default - the URL's host
   */
  readonly sni?: string;
  /**
   * The client's certificate.
   * @default - none
   */
  readonly clientCertPem?: string;
}

/** How the requests of a series are spaced. */
export interface SeriesOptions {
  /**
   * How far the clock moves between requests.
   * @default 0
   */
  readonly everyMs?: number;
  /**
   * Whether all requests are in flight at once.
   * @default false
   */
  readonly concurrent?: boolean;
}
