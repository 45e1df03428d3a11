import { Cluster } from '../../../manifests/cluster';
import { byAge, Place } from '../../../manifests/resource';
import { didYouMean } from '../../../manifests/spelling';
import { coversHost } from '../../../proxy/host-index';
import { ANY_HOST } from '../../../proxy/route';
import { GROUP, ParentReference } from '../resources/common';
import { GRPC_ROUTE } from '../resources/grpc-route';
import { HTTP_ROUTE } from '../resources/http-route';
import { TCP_ROUTE, TLS_ROUTE, UDP_ROUTE } from '../resources/stream-routes';
import { AnyRoute, AttachedGateway, AttachedListener, Attachment, ROUTE_KINDS } from './attached';
import { GATEWAY_API_FINDINGS } from './findings';
import { Grants } from './grants';
import { admits } from './namespaces';
import { Jurisdiction, Parents } from './parents';

export interface Attachments {
  readonly gateways: readonly AttachedGateway[];
  /** The routes that are on at least one listener, oldest first. */
  readonly routes: ReadonlyMap<AnyRoute, readonly Attachment[]>;
  readonly grants: Grants;
}

/** Works out which routes are on which listeners of a controller's Gateways, and reports those that are left off. */
export function attach(cluster: Cluster, jurisdiction: Jurisdiction): Attachments {
  const parents = new Parents(cluster, jurisdiction);
  const routes = new Map<AnyRoute, Attachment[]>();
  for (const route of allRoutes(cluster)
    .filter((each) => jurisdiction.reads?.(each) ?? true)
    .sort(byAge)) {
    const attachments = attachmentsOf(cluster, parents, route);
    if (attachments.length === 0) continue;
    routes.set(route, attachments);
    attachments.forEach((attachment) => attachment.listener.routes.push(attachment));
    reportUnservedHostnames(cluster, route, attachments);
  }
  return { gateways: parents.gateways, routes, grants: new Grants(cluster) };
}

function allRoutes(cluster: Cluster): AnyRoute[] {
  const streamRoutes = [cluster.all(TLS_ROUTE), cluster.all(TCP_ROUTE), cluster.all(UDP_ROUTE)].flat();
  return [...cluster.all(HTTP_ROUTE), ...cluster.all(GRPC_ROUTE), ...streamRoutes];
}

function attachmentsOf(cluster: Cluster, parents: Parents, route: AnyRoute): Attachment[] {
  const { parentRefs = [] } = route.body.spec;
  if (parentRefs.length === 0)
    cluster.report(GATEWAY_API_FINDINGS['missing-parent'], route.at('spec'), 'it has no parentRefs');

  const attachments = new Map<AttachedListener, Attachment>();
  parentRefs.forEach((parentRef, index) => {
    const place = route.at('spec', 'parentRefs', index);
    for (const listener of takers(cluster, place, route, parentRef, parents.listenersAt(place, parentRef))) {
      if (attachments.has(listener)) continue;
      const isAssumed = !isNamed(listener, parentRef);
      attachments.set(listener, { route, listener, parentRef, isAssumed, ...sharedHostnames(route, listener) });
    }
  });
  return [...attachments.values()];
}

interface Requirement {
  isMetBy(listener: AttachedListener): boolean;
  /** Why none of these listeners meets it. */
  complaint(listeners: readonly AttachedListener[]): string;
}

/** Narrows a parent's listeners one requirement at a time, so that the one which leaves none can be named. */
function takers(
  cluster: Cluster,
  place: Place,
  route: AnyRoute,
  parentRef: ParentReference,
  listeners: readonly AttachedListener[],
): readonly AttachedListener[] {
  if (listeners.length === 0) return [];
  const { sectionName = '', port } = parentRef;
  const isUnknown = listeners[0].gateway.isExternal && !listeners.some((listener) => isNamed(listener, parentRef));
  const requirements: Requirement[] = [
    {
      isMetBy: (listener) => isUnknown || isNamed(listener, parentRef),
      complaint: (all) => {
        const wanted = [sectionName && `named ${sectionName}`, port && `on port ${port}`].filter(Boolean).join(' ');
        return `has no listener ${wanted}.${didYouMean(
          sectionName,
          all.map(({ spec }) => spec.name),
        )}`;
      },
    },
    { isMetBy: (listener) => takesKind(listener, route), complaint: () => `takes no ${route.kind} there` },
    {
      isMetBy: ({ spec, owner }) => admits(cluster, spec.allowedRoutes.namespaces, owner.namespace, route.namespace),
      complaint: () => `does not allow routes from namespace ${route.namespace}`,
    },
    {
      isMetBy: (listener) => sharedHostnames(route, listener).hostnames.length > 0,
      complaint: (all) => `listens only for ${[...new Set(all.map(({ spec }) => spec.hostname))].join(', ')}`,
    },
  ];

  let remaining = listeners;
  for (const { isMetBy, complaint } of requirements) {
    const meeting = remaining.filter(isMetBy);
    if (meeting.length === 0) {
      const { owner } = listeners[0];
      cluster.report(
        GATEWAY_API_FINDINGS['route-not-attached'],
        place,
        `${owner.kind} ${owner.key} ${complaint(remaining)}`,
      );
      return [];
    }
    remaining = meeting;
  }
  return remaining;
}

function isNamed({ spec }: AttachedListener, { sectionName = spec.name, port = spec.port }: ParentReference): boolean {
  return sectionName === spec.name && port === spec.port;
}

function takesKind({ spec }: AttachedListener, route: AnyRoute): boolean {
  const { kinds = [] } = spec.allowedRoutes;
  const isAllowed = kinds.length === 0 || kinds.some(({ group, kind }) => group === GROUP && kind === route.kind);
  return isAllowed && Boolean(ROUTE_KINDS.get(spec.protocol)?.some((kind) => kind === route.kind));
}

function sharedHostnames(
  route: AnyRoute,
  listener: AttachedListener,
): Pick<Attachment, 'hostnames' | 'routeHostnames'> {
  const offered = listener.spec.hostname ?? ANY_HOST;
  const wanted = route.body.spec.hostnames?.length ? [...new Set(route.body.spec.hostnames)] : [ANY_HOST];
  const routeHostnames = wanted.filter((host) => coversHost(offered, host) || coversHost(host, offered));
  const narrower = routeHostnames.map((host) => (coversHost(offered, host) ? host : offered));
  return { routeHostnames, hostnames: [...new Set(narrower)] };
}

function reportUnservedHostnames(cluster: Cluster, route: AnyRoute, attachments: readonly Attachment[]): void {
  // Another controller's Gateway may serve the rest.
  if (new Set(attachments.map(({ parentRef }) => parentRef)).size < route.body.spec.parentRefs!.length) return;
  const served = new Set(attachments.flatMap(({ routeHostnames }) => routeHostnames));
  route.body.spec.hostnames?.forEach((host, index) => {
    if (served.has(host)) return;
    const place = route.at('spec', 'hostnames', index);
    cluster.report(
      GATEWAY_API_FINDINGS['hostname-outside-listeners'],
      place,
      `no listener of the route is for ${host}`,
    );
  });
}
