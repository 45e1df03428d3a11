import { ApigSettings } from '../../gateways/apig/read/settings';
import { ApigeeSettings, DeveloperApp } from '../../gateways/apigee/read/settings';
import { ApisixSettings } from '../../gateways/apisix/read/settings';

/** What is true of the cluster and its gateways, and that no manifest says. */
export interface CheckOptions {
  /**
   * The gateway that reads the manifests: `apig`, `apisix`, `apigee` or `gateway-api`.
   * @default - worked out from the manifests
   */
  readonly gateway?: string;
  /**
   * How backends behave, by `namespace/name` or external host. A Service that is named here exists.
   * @default - each Service has one pod, which answers 200 at once
   */
  readonly backends?: Record<string, SimulatedBackend>;
  /**
   * Stand-ins for Secrets that are kept out of the manifests: the keys and values of each `namespace/name`.
   * @default - only the Secrets in the manifests have values
   */
  readonly secrets?: Record<string, Record<string, string>>;
  /**
   * Objects that are made elsewhere, as `Kind/namespace/name`. `Service/*` stands for every Service.
   * @default - those that the manifests list in a `cdk8s-gateway/external` annotation
   */
  readonly external?: string[];
  /**
   * Ingress classes to treat as the gateway's own, to see what a move from another controller would do.
   * @default - only the gateway's own classes
   */
  readonly ingressClasses?: string[];
  /**
   * Apigee's developer apps.
   * @default - no app, so no key is valid
   */
  readonly apps?: DeveloperApp[];
  /**
   * The console settings of an APIG instance.
   * @default - those of a new instance
   */
  readonly apig?: ApigSettings;
  /**
   * The state of Apigee itself.
   * @default - it is reachable
   */
  readonly apigee?: ApigeeSettings;
  /**
   * The settings of APISIX's controller.
   * @default - the controller's defaults
   */
  readonly apisix?: ApisixSettings;
}

/** The world that a simulation runs in. */
export interface SimulatorOptions extends CheckOptions {
  /**
   * How many replicas the gateway has. They take requests in turn, and do not share local counters.
   * @default 1
   */
  readonly replicas?: number;
  /**
   * The seed of all randomness.
   * @default 1
   */
  readonly seed?: number;
  /**
   * Where the virtual clock starts.
   * @default '2030-01-01T00:00:00Z'
   */
  readonly startAt?: string;
}

/** A Service or an external host, as the gateway finds it. */
export interface SimulatedBackend {
  /**
   * Whether it has no ready endpoint. An external host then refuses connections.
   * @default false
   */
  readonly down?: boolean;
  /**
   * Its pods.
   * @default - one, named as the Service
   */
  readonly pods?: SimulatedPod[];
  /**
   * Its answers: one for each request that arrives at any pod, in turn, with the last repeating.
   * @default - 200, empty, at once
   */
  readonly responses?: SimulatedResponse[];
}

/** A pod behind a Service. */
export interface SimulatedPod {
  /** The name that results show. */
  readonly name: string;
  /**
   * Its labels, for gateways that pick a subset of pods.
   * @default - none
   */
  readonly labels?: Record<string, string>;
  /**
   * Whether it is listed as an endpoint, but refuses connections.
   * @default false
   */
  readonly refuse?: boolean;
}

/** What a backend does with one request. */
export interface SimulatedResponse {
  /**
   * The status.
   * @default 200
   */
  readonly status?: number;
  /**
   * Headers with one value.
   * @default - none
   */
  readonly headers?: Record<string, string>;
  /**
   * Headers with several lines, such as `set-cookie`.
   * @default - none
   */
  readonly multiValueHeaders?: Record<string, string[]>;
  /**
   * The body.
   * @default - empty
   */
  readonly body?: string;
  /**
   * How long the answer takes. It counts against the request's timeouts, and does not move the clock.
   * @default 0
   */
  readonly delayMs?: number;
  /**
   * Whether the connection is closed without an answer.
   * @default false
   */
  readonly reset?: boolean;
}
