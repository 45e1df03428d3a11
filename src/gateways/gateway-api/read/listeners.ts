import { Cluster } from '../../../manifests/cluster';
import { didYouMean } from '../../../manifests/spelling';
import { entryOf, groupBy } from '../../../proxy/collections';
import { GROUP } from '../resources/common';
import { ListenerSet } from '../resources/gateway';
import { ListenerSpec } from '../resources/listener';
import { AttachedListener, GatewayIdentity, ROUTE_KINDS } from './attached';
import { GATEWAY_API_FINDINGS } from './findings';

type Candidate = Omit<AttachedListener, 'isServed' | 'routes'>;

/** A Gateway's listeners, followed by those of the sets given, which are in order of precedence. */
export function listenersOf(
  cluster: Cluster,
  gateway: GatewayIdentity,
  sets: readonly ListenerSet[],
): AttachedListener[] {
  const listeners: AttachedListener[] = [];
  const served = new Map<number, Candidate[]>();
  for (const owner of [gateway.resource, ...sets]) {
    const own = owner.body.spec.listeners.map((spec, index) => ({
      gateway,
      owner,
      spec,
      place: owner.at('spec', 'listeners', index),
    }));
    own.forEach((each) => reportUnsupportedKinds(cluster, each));
    // One that loses to an earlier owner's is out, and so is no rival to its own siblings.
    const contenders = own.filter((each) => canServe(cluster, each, served.get(each.spec.port) ?? []));
    const siblings = groupBy(contenders, ({ spec }) => spec.port);
    const winners = new Set(contenders.filter((each) => canServe(cluster, each, siblings.get(each.spec.port)!)));
    for (const candidate of own) listeners.push({ ...candidate, isServed: winners.has(candidate), routes: [] });
    for (const winner of winners) entryOf(served, winner.spec.port, () => []).push(winner);
  }
  return listeners;
}

/** A kind of another group is a vendor's own, and may fit. */
function reportUnsupportedKinds(cluster: Cluster, { spec, place }: Candidate): void {
  const supported: readonly string[] | undefined = ROUTE_KINDS.get(spec.protocol);
  if (!supported) return;
  spec.allowedRoutes.kinds?.forEach(({ group, kind }, index) => {
    if (group !== GROUP || supported.includes(kind)) return;
    const message = `a listener for ${spec.protocol} takes ${supported.join(' and ')}, not ${kind}`;
    cluster.report(
      GATEWAY_API_FINDINGS['listener-kind-unsupported'],
      place.at('allowedRoutes', 'kinds', index),
      message,
    );
  });
}

function canServe(cluster: Cluster, listener: Candidate, rivals: readonly Candidate[]): boolean {
  const { spec, place } = listener;
  if (!ROUTE_KINDS.has(spec.protocol)) {
    const message = `${spec.protocol} is not a standard protocol.${didYouMean(spec.protocol, ROUTE_KINDS.keys())}`;
    cluster.report(GATEWAY_API_FINDINGS['listener-protocol-unknown'], place.at('protocol'), message);
    return false;
  }
  const rival = rivals.find((other) => other !== listener && conflict(spec, other.spec));
  if (rival) {
    const message = `${spec.name} cannot share port ${spec.port} with ${rival.spec.name} of ${rival.owner.object}`;
    cluster.report(GATEWAY_API_FINDINGS['listener-conflict'], place, message);
  }
  return !rival;
}

/** For two listeners on one port. */
function conflict(a: ListenerSpec, b: ListenerSpec): boolean {
  if (a.protocol === b.protocol) return a.hostname === b.hostname;
  const protocols = [a.protocol, b.protocol];
  return protocols.includes('TCP') && !protocols.includes('UDP');
}
