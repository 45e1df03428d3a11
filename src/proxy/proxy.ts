import type { Chain } from './chain';
import type { Exchange } from './exchange';
import type { Reply } from './messages';
import type { Origin } from './origin';
import type { Probe } from './probe';
import type { Router } from './router';
import type { Scheme } from './url';

/** One running gateway, as a reader compiles it. */
export interface Proxy {
  /** What a request's `via` may call it. The first is shown. */
  readonly names: readonly string[];
  /** The object whose removal destroys the gateway and its address, if there is one. */
  readonly owner?: Origin;
  readonly listeners: readonly Listener[];
  /** Response headers that were set before forwarding stand beside the backend's of the same name. */
  readonly addsToBackendHeaders?: boolean;
  /** Does all that comes before routing: picks the listener, shakes hands and normalises the request. */
  accept(exchange: Exchange): Listener | Reply;
}

export interface Listener {
  readonly name: string;
  readonly schemes: readonly Scheme[];
  /** Absent where any port will do. */
  readonly port?: number;
  /** The host patterns that it is limited to or has certificates for, beyond those of its routes. */
  readonly hosts?: readonly string[];
  readonly router: Router;
  /** What happens when no route matches: the chain runs, and unless it answers, the reply is sent. */
  readonly unmatched: { readonly chain: Chain; readonly reply: Reply };
  /** Its TLS configuration as plain data, so that two can be compared. Never shown. */
  readonly settings?: unknown;
  /** The Secret, as `namespace/name`, that holds each host pattern's certificate. */
  readonly certificates?: readonly { readonly host: string; readonly secret: string }[];
  /** Parts of requests that `accept` treats differently. */
  probes?(): readonly Probe[];
}
