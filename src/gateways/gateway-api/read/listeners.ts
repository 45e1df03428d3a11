import { Cluster } from '../../../manifests/cluster';
import { didYouMean } from '../../../manifests/spelling';
import { entryOf, groupBy } from '../../../proxy/collections';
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
    // One that loses to an earlier owner's is out, and so is no rival to its own siblings.
    const contenders = own.filter((each) => canServe(cluster, each, served.get(each.spec.port) ?? []));
    const siblings = groupBy(contenders, ({ spec }) => spec.port);
    const winners = new Set(contenders.filter((each) => canServe(cluster, each, siblings.get(each.spec.port)!)));
    for (const candidate of own) listeners.push({ ...candidate, isServed: winners.has(candidate), routes: [] });
    for (const winner of winners) entryOf(served, winner.spec.port, () => []).push(winner);
  }
  return listeners;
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
