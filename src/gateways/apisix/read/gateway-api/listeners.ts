import { coversHost } from '../../../../proxy/host-index';
import { ANY_HOST } from '../../../../proxy/route';
import { AnyRoute, Attachment } from '../../../gateway-api/read/attached';
import { normaliseHosts } from '../key-pairs';
import { ApisixSettings, ListenerPortMatchMode } from '../settings';

const hostnameOf = ({ listener }: Attachment) => listener.spec.hostname ?? ANY_HOST;

/** Each of the route's hostnames is narrowed by the first listener that it meets, and by no later one. */
export function httpHosts(route: AnyRoute, attachments: readonly Attachment[]): string[] {
  const { hostnames = [] } = route.body.spec;
  const offered = attachments.map(hostnameOf);
  if (hostnames.length === 0) return offered.includes(ANY_HOST) ? [] : normaliseHosts(offered);
  return normaliseHosts(hostnames.flatMap((host) => {
    const first = offered.find((each) => coversHost(each, host) || coversHost(host, each));
    return first === undefined ? [] : [coversHost(first, host) ? host : first];
  }));
}

/** A GRPCRoute answers for its listeners' hostnames as well as its own. */
export function grpcHosts(route: AnyRoute, attachments: readonly Attachment[]): string[] {
  const offered = attachments.map(hostnameOf).filter((host) => host !== ANY_HOST);
  return normaliseHosts([...(route.body.spec.hostnames ?? []), ...offered]);
}

/** The ports that a route is tied to. With none, as by default, it answers on every port. */
export function tiedPorts(attachments: readonly Attachment[], settings: ApisixSettings): number[] {
  const { listenerPortMatchMode: mode = ListenerPortMatchMode.OFF } = settings;
  if (mode === ListenerPortMatchMode.OFF) return [];
  const portsOf = (some: readonly Attachment[]) => [...new Set(some.map(({ listener }) => listener.spec.port))];
  const unnamed = portsOf(attachments.filter((each) => hostnameOf(each) === ANY_HOST));
  const isExplicit = attachments.some(({ parentRef }) => parentRef.sectionName || parentRef.port);
  const isTied = isExplicit ? unnamed.length > 0 : mode === ListenerPortMatchMode.AUTO && unnamed.length > 1;
  return isTied ? portsOf(attachments).sort((a, b) => a - b) : [];
}

export function portConditions(attachments: readonly Attachment[], settings: ApisixSettings): unknown[] {
  const ports = tiedPorts(attachments, settings).map(String);
  return ports.length === 0 ? [] : [['server_port', 'in', ports]];
}
