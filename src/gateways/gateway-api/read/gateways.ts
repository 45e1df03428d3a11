import { Cluster } from '../../../manifests/cluster';
import { Chain } from '../../../proxy/chain';
import { entryOf } from '../../../proxy/collections';
import { Filter } from '../../../proxy/filter';
import { Proxy } from '../../../proxy/proxy';
import { ANY_HOST } from '../../../proxy/route';
import { Scheme } from '../../../proxy/url';
import { acceptor, CompiledListener, NOT_FOUND } from './accept';
import { AnyRoute, AttachedGateway, AttachedListener, Attachment } from './attached';
import { attach } from './attachment';
import { BackendTls } from './backend-tls';
import { Dialect } from './dialect';
import { Extensions } from './extensions';
import { handshakeChecks, reviewBackendCertificate, unknownCheck } from './handshake';
import { Jurisdiction } from './parents';
import { routerOf } from './precedence';
import { Reading } from './reading';
import { namespaceOf } from './grants';
import { compileRoute, Entry } from './routes';
import { reportTraps } from './traps';

/** A proxy for each Gateway of one controller. */
export function readGateways(
  cluster: Cluster,
  jurisdiction: Jurisdiction,
  dialectOf: (gateway: AttachedGateway) => Dialect,
): Proxy[] {
  const { gateways, grants } = attach(cluster, jurisdiction);
  const lookups = { grants, backendTls: new BackendTls(cluster, grants), extensions: new Extensions(cluster) };
  return gateways.map((gateway) => compileGateway(new Reading(cluster, lookups, dialectOf(gateway)), gateway));
}

function compileGateway(reading: Reading, gateway: AttachedGateway): Proxy {
  // A route is compiled once, so that its listeners share its balancers.
  const compiled = new Map<AnyRoute, Entry[]>();
  const entriesOf = (attachment: Attachment) => {
    const doubts = doubtsOf(reading, attachment);
    const compile = () => compileRoute(reading, attachment.route, doubts);
    return doubts.length > 0 ? compile() : entryOf(compiled, attachment.route, compile);
  };

  const served = gateway.listeners.filter(({ isServed }) => isServed);
  const listeners = served.map((listener) => compileListener(reading, listener, entriesOf));
  reportTraps(reading, served);
  const { resource, isExternal } = gateway;
  reviewBackendCertificate(reading, resource);
  return {
    names: [resource.key],
    owner: isExternal ? undefined : resource,
    listeners,
    accept: acceptor(reading, listeners),
  };
}

function doubtsOf(reading: Reading, { route, parentRef, isAssumed }: Attachment): Filter[] {
  const place = route.at('spec', 'parentRefs');
  if (isAssumed)
    return [reading.notModelled('parentRef', place, `which listener of the external ${parentRef.name} is meant`)];
  return reading.standIns(place, { parentRefPort: parentRef.port });
}

function compileListener(
  reading: Reading,
  listener: AttachedListener,
  entriesOf: (attachment: Attachment) => readonly Entry[],
): CompiledListener {
  const { spec, place, owner, gateway } = listener;
  const scheme = spec.protocol.toLowerCase() as Scheme;
  const isStream = scheme !== 'http' && scheme !== 'https';
  const lacks = [
    isStream && reading.lack('streamListener', place),
    owner !== gateway.resource && reading.lack('listenerSet', place),
  ];
  const checks = [...lacks.flatMap((why) => (why ? [unknownCheck(why)] : [])), ...handshakeChecks(reading, listener)];
  const entries = listener.routes.flatMap((attachment) =>
    entriesOf(attachment).flatMap((entry) => attachment.routeHostnames.map((host) => ({ host, entry }))),
  );
  const { builtIn = [], noRoute = NOT_FOUND } = reading.dialect;

  return {
    name: owner === gateway.resource ? spec.name : `${spec.name} of ${owner.key}`,
    scheme,
    schemes: [scheme],
    port: spec.port,
    hostname: spec.hostname ?? ANY_HOST,
    hosts: spec.hostname ? [spec.hostname] : undefined,
    router: routerOf(reading, entries),
    unmatched: { chain: isStream ? Chain.EMPTY : new Chain(builtIn), reply: noRoute },
    checks,
    certificates: spec.tls?.certificateRefs?.map((reference) => ({
      host: spec.hostname ?? ANY_HOST,
      secret: `${namespaceOf(reference, owner)}/${reference.name}`,
    })),
    settings: { mode: spec.tls?.mode, options: spec.tls?.options, checks: checks.map(({ settings }) => settings) },
  };
}
