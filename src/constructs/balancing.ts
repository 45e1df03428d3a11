import { Duration } from 'cdk8s';
import { token, urlPath, wholeSeconds } from './arguments';
import { BalancingIntent } from './intent';
import { checkProps, DURATION, TEXT } from './shapes';

/** The cookie that keeps a client on one pod. */
export interface StickyCookieOptions {
  /**
   * The cookie's path.
   * @default '/'
   */
  readonly path?: string;
  /**
   * How long the browser keeps the cookie.
   * @default - until the browser is closed
   */
  readonly maxAge?: Duration;
}

/** How requests are spread over a backend's pods. */
export class Balancing {
  /** Each pod in turn. */
  public static roundRobin(): Balancing {
    return new Balancing({ kind: 'round-robin' });
  }

  /** The pod with the fewest requests in flight. */
  public static leastConnections(): Balancing {
    return new Balancing({ kind: 'least-connections' });
  }

  /** Any pod. */
  public static random(): Balancing {
    return new Balancing({ kind: 'random' });
  }

  /** One pod for each client address. */
  public static byClientIp(): Balancing {
    return new Balancing({ kind: 'client-address' });
  }

  /** One pod for each host name. */
  public static byHost(): Balancing {
    return new Balancing({ kind: 'host' });
  }

  /** One pod for each path and query. */
  public static byUri(): Balancing {
    return new Balancing({ kind: 'uri' });
  }

  /** One pod for each value of a header. */
  public static byHeader(name: string): Balancing {
    return new Balancing({ kind: 'header', name: token("a header's name", name).toLowerCase() });
  }

  /** One pod for each value of a query parameter. */
  public static byQuery(name: string): Balancing {
    return new Balancing({ kind: 'query', name: token("a query parameter's name", name) });
  }

  /** One pod for each client, by a cookie that the gateway sets. */
  public static stickyCookie(name: string, options: StickyCookieOptions = {}): Balancing {
    checkProps(options, { path: TEXT, maxAge: DURATION });
    return new Balancing({
      kind: 'sticky-cookie',
      name: token("a cookie's name", name),
      path: urlPath("a cookie's path", options.path ?? '/'),
      maxAgeSeconds: options.maxAge && wholeSeconds('maxAge', options.maxAge),
    });
  }

  /** @internal */
  public readonly _intent: BalancingIntent;

  private constructor(intent: BalancingIntent) {
    this._intent = intent;
  }
}
