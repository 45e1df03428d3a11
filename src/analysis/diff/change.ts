import { SimulatedBackend } from '../../simulator/api/options';
import { SimulatedRequest } from '../../simulator/api/request';
import { SendResult } from '../../simulator/api/result';

/** What a change does. The most serious comes first, and reports keep this order. */
export enum ChangeKind {
  /** An object goes whose removal destroys a gateway and its address. */
  DESTROYED = 'destroyed',
  /** A request gets past a check that used to stop it, or a limit is gone. */
  PROTECTION_LOST = 'protection-lost',
  /** A request that was served is now refused, or fails. */
  NO_LONGER_SERVED = 'no-longer-served',
  /** A request goes to another backend. */
  BACKEND = 'backend',
  /** Requests are shared otherwise among backends. */
  SPLIT = 'split',
  /** Something differs that the simulator cannot evaluate. */
  UNKNOWN_EFFECT = 'unknown-effect',
  /** A request that was not served now is. */
  NEWLY_SERVED = 'newly-served',
  /** A limit is new, or has another size, window or key. */
  LIMIT = 'limit',
  /** The backend, or a mirror, gets another request. */
  REQUEST = 'request',
  /** The client gets another answer. */
  RESPONSE = 'response',
  /** A failing or slow backend is dealt with otherwise. */
  FAILURE_HANDLING = 'failure-handling',
  /** A setting differs, and no request was found that shows it. */
  SETTING = 'setting',
}

/** One way in which the new manifests behave otherwise than the old. */
export interface Change {
  /** Names the change in a file of accepted differences. It outlasts the renaming of a route's object. */
  readonly id: string;
  /** What it does. */
  readonly kind: ChangeKind;
  /** The change in a line, such as `GET http://shop.example.com/admin/ was 401, now 200 from shop/admin:80`. */
  readonly summary: string;
  /** Everything that differs for the request in the summary. */
  readonly differences: Difference[];
  /** The plugins, policies and settings that differ there. Their values may be credentials, and are not shown. */
  readonly settings: string[];
  /** The objects that it comes from, each with its construct or its file and line. */
  readonly causes: string[];
  /** The hosts and paths on which it was seen. */
  readonly routes: string[];
  /**
   * A request that shows the change. A credential in it is replaced by the name of its owner.
   * @default - no single request shows it
   */
  readonly request?: SimulatedRequest;
  /**
   * What the request gets from the old manifests.
   * @default - there is no request
   */
  readonly before?: SendResult;
  /**
   * What the request gets from the new manifests.
   * @default - there is no request
   */
  readonly after?: SendResult;
  /**
   * A scenario that shows the change, where that takes several requests or a backend that misbehaves.
   * @default - `request` shows it, or nothing does
   */
  readonly replay?: Replay;
}

/** One part of an outcome that differs. */
export interface Difference {
  /** Such as `answer`, `upstream path`, `response header vary` or `limit`. */
  readonly aspect: string;
  /**
   * Its old value. Where chance decides, each value has its exact share.
   * @default - it was absent
   */
  readonly before?: string;
  /**
   * Its new value.
   * @default - it is absent
   */
  readonly after?: string;
}

/** The `backends` and `steps` of a scenario, and what its last request gets on each side. */
export interface Replay {
  /**
   * How backends behave, beyond what the comparison was given.
   * @default - as the comparison was told
   */
  readonly backends?: Record<string, SimulatedBackend>;
  /** What to do, in order. */
  readonly steps: ReplayStep[];
  /**
   * The `via` of the requests on the new side, where the gateway has another name there.
   * @default - the same as on the old side
   */
  readonly newVia?: string;
  /** What the last request gets from the old manifests. */
  readonly before: SendResult;
  /** What the last request gets from the new manifests. */
  readonly after: SendResult;
}

/** A step of a scenario. */
export interface ReplayStep {
  /**
   * The request to send.
   * @default - the step moves the clock
   */
  readonly request?: SimulatedRequest;
  /**
   * How many times to send it.
   * @default 1
   */
  readonly repeat?: number;
  /**
   * Whether all repeats are in flight at once.
   * @default false
   */
  readonly concurrent?: boolean;
  /**
   * How far to move the clock.
   * @default - the step sends a request
   */
  readonly advanceMs?: number;
}

/** All that a comparison found. */
export interface DiffReport {
  /** The most serious first. */
  readonly changes: Change[];
  /** The changes that the file of accepted differences lists. */
  readonly accepted: Change[];
  /** What is worth knowing and is no change, such as the default timeouts of two gateways. */
  readonly notes: string[];
}
