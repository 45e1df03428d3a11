import { Filter } from '../../../../proxy/filter';
import { Reply } from '../../../../proxy/messages';
import { Direction, Run } from '../run';
import { Reading } from '../reading';
import { Stores } from './stores';

/** A policy object, compiled for one Apigee proxy. Every step that lists it shares its counters. */
export interface Policy extends Pick<Filter, 'role' | 'limit' | 'probes'> {
  /** Returns a fault, or a cached response, to end the flow. */
  run(run: Run): Reply | undefined;
  /** Checks its place in a flow, where that matters. */
  placed?(direction: Direction, isConditional: boolean): void;
  /** The longest that it keeps the flow waiting. */
  readonly waitMs?: number;
}

/** What a policy can know of the proxy that it is deployed in. */
export interface Deployment {
  /** The extension policy, as `namespace/name`. */
  readonly proxy: string;
  /** Proxies of one environment share key-value maps. */
  readonly environment: string;
  readonly serviceAccount?: string;
  readonly stores: Stores;
}

export type ReadPolicy<Resource> = (resource: Resource, reading: Reading, deployment: Deployment) => Policy;
