import { IConstruct } from 'constructs';
import { IExtension } from './extension';
import { ConsumerIntent, HostIntent, ProductIntent, RouteIntent, StreamRouteIntent, TierIntent } from './intent';

/** Something that a gateway cannot do. It becomes a synth error that names the construct, the prop and the gateway. */
export interface Refusal {
  readonly scope: IConstruct;
  readonly prop: string;
  /** A clause, with no full stop. */
  readonly why: string;
  /** What to do instead: a clause in the imperative, with no full stop. */
  readonly wayOut: string;
}

/**
 * Turns intent into one gateway's objects. Each `add` makes its objects at once, so that users can patch them;
 * their content is worked out at synth, when all intent is known. An emitter leaves out the `add` of what it refuses.
 */
export interface Emitter {
  addRoute(route: RouteIntent): void;
  addStreamRoute?(route: StreamRouteIntent): void;
  addHost?(host: HostIntent): void;
  addProduct?(product: ProductIntent): void;
  addTier?(tier: TierIntent): void;
  addConsumer?(consumer: ConsumerIntent): void;
  /** Whether the extension is one of its own. */
  reads(extension: IExtension): boolean;
  /** All that it cannot express, of all intent so far. */
  refusals(): Iterable<Refusal>;
}
