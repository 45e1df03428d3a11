import { boolean, object, oneOf, string } from '../../../manifests/schema';

/** When APISIX's controller ties a Gateway API route to the ports of its listeners. */
export enum ListenerPortMatchMode {
  /** Never: every route answers on every port. */
  OFF = 'off',
  /** For a route whose parent reference has a `sectionName` or a `port`. */
  EXPLICIT = 'explicit',
  /** As `EXPLICIT`, and also for a route that is on several ports. */
  AUTO = 'auto',
}

/** The settings in the configuration file of APISIX's controller, which appear in no manifest. */
export interface ApisixSettings {
  /**
   * The controller's `controller_name`.
   * @default 'apisix.apache.org/apisix-ingress-controller'
   */
  readonly controllerName?: string;
  /**
   * Whether `provider.type` is `apisix-standalone`. A GatewayProxy's `mode` comes first.
   * @default false
   */
  readonly standalone?: boolean;
  /**
   * The controller's `listener_port_match_mode`.
   * @default ListenerPortMatchMode.OFF
   */
  readonly listenerPortMatchMode?: ListenerPortMatchMode;
}

export const APISIX_SETTINGS = object({
  controllerName: string(),
  standalone: boolean(),
  listenerPortMatchMode: oneOf(Object.values(ListenerPortMatchMode)),
});
