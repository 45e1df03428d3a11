import type { Chain } from './chain';
import type { Choice } from './choice';
import type { Exchange } from './exchange';
import type { Origin } from './origin';
import type { Pattern } from './pattern';
import type { Probe } from './probe';
import type { Upstream } from './upstream';

export const ANY_HOST = '*';

/** One host and one path. A rule with several of either becomes several routes that share the rest. */
export interface Route {
  /** What the gateway or the manifest calls it. */
  readonly name: string;
  readonly origin: Origin;
  /** In lower case. A leading `*` stands for any text, so `*.a.com` covers any depth but not `a.com`. */
  readonly host: string;
  readonly path: PathRule;
  readonly conditions: readonly Condition[];
  readonly chain: Chain;
  readonly destinations: Choice<Destination>;
}

export interface PathRule {
  /**
   * `exact`: the text itself. `segments`: the text, which has no trailing slash, or the text followed by `/` and
   * anything. `characters`: anything that starts with the text.
   */
  readonly kind: 'exact' | 'segments' | 'characters';
  readonly text: string;
  /** Must match as well. For a regular expression, `text` is its literal start, which lets the router index it. */
  readonly pattern?: Pattern;
  readonly ignoreCase?: boolean;
}

export const ANY_PATH: PathRule = { kind: 'characters', text: '' };

export interface Condition {
  /** Such as `header x-canary is "always"`. */
  readonly description: string;
  holds(exchange: Exchange): boolean;
  /** Parts of requests, some of which meet it and some of which just miss. */
  probes(): readonly Probe[];
}

export interface Destination {
  readonly weight: number;
  readonly upstream: Upstream;
  /**
   * Replaces the route's chain. Either all of a route's destinations have one or none does: with one, the
   * destination is picked before any filter runs, and without, only for a request that gets past `access`.
   */
  readonly chain?: Chain;
}
