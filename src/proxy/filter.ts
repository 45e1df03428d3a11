import type { Exchange } from './exchange';
import type { HttpResponse, Reply } from './messages';
import type { Origin } from './origin';
import type { Probe } from './probe';

/** Returns a reply to answer in the backend's place, which ends the request phases. */
export type RequestHandler = (exchange: Exchange) => Reply | undefined | void;
export type ResponseHandler = (exchange: Exchange, response: HttpResponse) => void;

/** The phases, in running order. The last three run for every answer, the gateway's own included. */
export interface Handlers {
  /** Straight after routing. */
  readonly arrive?: RequestHandler;
  /** Where the caller is identified. */
  readonly identify?: RequestHandler;
  /** Where most filters decide. */
  readonly access?: RequestHandler;
  /** Only once the upstream is known to have an endpoint, before the first attempt. */
  readonly forward?: RequestHandler;
  readonly respond?: ResponseHandler;
  /** After every filter has seen the response's headers. */
  readonly deliver?: ResponseHandler;
  /** When the request leaves flight. */
  readonly finish?: ResponseHandler;
}

export type Phase = keyof Handlers;

/** What a filter is for. The first five protect a route. */
export type FilterRole =
  | 'authentication'
  | 'authorization'
  | 'ip-rule'
  | 'limit'
  | 'validation'
  | 'cors'
  | 'redirect'
  | 'rewrite'
  | 'headers'
  | 'mirror'
  | 'cache'
  | 'other'
  /** What the gateway does to every request, whatever the manifests say. */
  | 'built-in'
  | 'not-modelled';

/** A limit in terms that compare across gateways. */
export interface LimitFacts {
  /** How many requests pass from rest. */
  readonly count: number;
  /** Absent for a limit on requests in flight. */
  readonly windowMs?: number;
  /** `all`, `client-address`, `consumer`, `header:NAME`, or the gateway's own text. */
  readonly key: string;
  readonly perReplica: boolean;
  /** The consumer that it applies to, if only to one. */
  readonly consumer?: string;
}

/** A plugin, a policy or a group of annotations. */
export interface Filter extends Handlers {
  /** The gateway's own word for it. */
  readonly name: string;
  readonly role: FilterRole;
  readonly origin?: Origin;
  /** Its configuration as plain data, free of object names, so that two can be compared. Never shown. */
  readonly settings?: unknown;
  readonly limit?: LimitFacts;
  /** A redirect that only takes plain HTTP to the same URL on HTTPS. */
  readonly isUpgrade?: boolean;
  /** Filters that it runs or switches to by itself, such as a flow's steps or a consumer's plugins. */
  readonly inner?: readonly Filter[];
  /** Parts of requests that it treats differently: credentials, addresses, origins. */
  probes?(): readonly Probe[];
}

/** Stands for configuration that bears on a request and cannot be evaluated. */
export function notModelledFilter(name: string, why: string, origin?: Origin, settings?: unknown): Filter {
  return {
    name,
    role: 'not-modelled',
    origin,
    settings,
    access: (exchange) => exchange.cannotModel(origin ? `${why} (${origin.object})` : why),
  };
}
