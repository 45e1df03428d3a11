import { boolean, list, object, required, string } from '../../../manifests/schema';

/** A developer app. Apigee keeps these outside Kubernetes, so a test supplies them. */
export interface DeveloperApp {
  /** The app's name. */
  readonly name: string;
  /** Its API key. */
  readonly key: string;
  /** The names of its APIProducts. */
  readonly products: string[];
  /**
   * Whether its key is approved.
   * @default - each product's `approvalType` decides
   */
  readonly approved?: boolean;
}

/** The state of Apigee itself. */
export interface ApigeeSettings {
  /**
   * Whether the load balancer cannot reach Apigee.
   * @default false
   */
  readonly outage?: boolean;
}

export const DEVELOPER_APP = object({
  name: required(string()),
  key: required(string()),
  products: required(list(string())),
  approved: boolean(),
});

export const APIGEE_SETTINGS = object({ outage: boolean() });
