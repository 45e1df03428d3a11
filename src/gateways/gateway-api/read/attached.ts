import { Place } from '../../../manifests/resource';
import { ParentReference } from '../resources/common';
import { Gateway, GatewayClass, ListenerSet } from '../resources/gateway';
import { GrpcRoute } from '../resources/grpc-route';
import { HttpRoute } from '../resources/http-route';
import { ListenerSpec } from '../resources/listener';
import { StreamRoute } from '../resources/stream-routes';

export type RouteKind = 'HTTPRoute' | 'GRPCRoute' | 'TLSRoute' | 'TCPRoute' | 'UDPRoute';
export type AnyRoute = HttpRoute | GrpcRoute | StreamRoute;

export const isHttpRoute = (route: AnyRoute): route is HttpRoute => route.kind === 'HTTPRoute';
export const isGrpcRoute = (route: AnyRoute): route is GrpcRoute => route.kind === 'GRPCRoute';

/** The kinds of route that each protocol carries. */
export const ROUTE_KINDS = new Map<string, readonly RouteKind[]>([
  ['HTTP', ['HTTPRoute', 'GRPCRoute']],
  ['HTTPS', ['HTTPRoute', 'GRPCRoute']],
  ['TLS', ['TLSRoute']],
  ['TCP', ['TCPRoute']],
  ['UDP', ['UDPRoute']],
]);

export interface GatewayIdentity {
  readonly resource: Gateway;
  /** Absent where the manifests do not hold it. */
  readonly gatewayClass?: GatewayClass;
  /**
   * It is only declared to exist. `resource` is then a stand-in with an empty class name, whose listeners,
   * `http` on 80 and `https` on 443, take routes from any namespace and have no `tls`.
   */
  readonly isExternal: boolean;
}

export interface AttachedGateway extends GatewayIdentity {
  /** The Gateway's own, then those of its ListenerSets from the oldest. */
  readonly listeners: readonly AttachedListener[];
}

export interface AttachedListener {
  readonly gateway: GatewayIdentity;
  readonly owner: Gateway | ListenerSet;
  readonly place: Place;
  readonly spec: ListenerSpec;
  /** False where it conflicts with another, or its protocol is unknown. */
  readonly isServed: boolean;
  /** Oldest first, each route once. */
  readonly routes: Attachment[];
}

/** One route on one listener. */
export interface Attachment {
  readonly route: AnyRoute;
  readonly listener: AttachedListener;
  /** The first of the route's references that leads here. */
  readonly parentRef: ParentReference;
  /** What both the route and the listener cover. `*` is any host. */
  readonly hostnames: readonly string[];
  /** Those of the route's own hostnames that the listener covers at least in part, or `*` if it has none. */
  readonly routeHostnames: readonly string[];
  /** The reference names a listener of an external Gateway, which may or may not be this one. */
  readonly isAssumed: boolean;
}
