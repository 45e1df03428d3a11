import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import {
  APISIX_UPSTREAM, ExternalNode, UpstreamSettings as WrittenSettings, UpstreamSpec,
} from '../../resources/apisix-upstream';
import { UpstreamConfig, UpstreamNode } from '../data-plane/config';
import { DEFAULT_TIMEOUT_SECONDS, secondsOf, TIMEOUT_PHASES, timeoutsBy } from '../durations';
import { translateHealthCheck } from '../health-checks';
import { keyPairFault } from '../key-pairs';
import { checkUpstreamHost, checkWeight, nodeAt, UpstreamSettings } from '../nodes';
import { Translation } from '../translation';

export type ApisixUpstream = Resource<Infer<typeof APISIX_UPSTREAM.body>>;

export const DEFAULT_WEIGHT = 100;

const DOMAIN = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/;
const RESET_BY_PORT = ['scheme', 'loadbalancer', 'retries', 'passHost', 'upstreamHost'] as const;

/** An ApisixUpstream with its external nodes, as it applies to one port of its Service. Undefined if it is invalid. */
export function translateUpstream(
  translation: Translation,
  upstream: ApisixUpstream,
  port?: number,
): UpstreamConfig | undefined {
  const spec = upstream.body.spec ?? {};
  const place = upstream.at('spec');
  const levels = [{ written: spec as WrittenSettings, place }];
  spec.portLevelSettings?.forEach((written, index) => {
    if (written.port === port) levels.push({ written, place: place.at('portLevelSettings', index) });
  });

  const nodes = (spec.externalNodes ?? []).map((node, index) =>
    externalNode(translation, node, spec, place.at('externalNodes', index)),
  );
  const faults = levels.flatMap((level) => faultsOf(translation, level.written, spec, level.place));
  faults.forEach(([at, message]) => translation.report('upstream-unresolved', at, message));
  if (faults.length > 0 || !nodes.every((node) => node !== undefined)) return undefined;

  levels.slice(1).forEach((level) => reportPortTraps(translation, level.written, spec, level.place));
  const inherited = levels.reduce((outer, { written }) => inherit(outer, written), {} as WrittenSettings);
  const placeOf = (field: keyof WrittenSettings) => levels.findLast(({ written }) => written[field])!.place.at(field);
  const settings = settingsOf(translation, inherited, levels[levels.length - 1].place, placeOf);
  return { ...settings, name: upstream.key, nodes };
}

function inherit({ timeout, healthCheck, tlsSecret, discovery }: WrittenSettings, inner: WrittenSettings) {
  return { timeout, healthCheck, tlsSecret, discovery, ...inner };
}

function settingsOf(
  translation: Translation,
  written: WrittenSettings,
  place: Place,
  placeOf: (field: keyof WrittenSettings) => Place,
): UpstreamSettings {
  const { loadbalancer, timeout, healthCheck, discovery } = written;
  const notModelled = discovery && `service discovery through ${discovery.type}`;
  if (notModelled) translation.report('not-modelled', placeOf('discovery'), notModelled);
  checkUpstreamHost(translation, written, place);
  return {
    place,
    scheme: written.scheme ?? 'http',
    type: loadbalancer?.type,
    ...(loadbalancer?.type === 'chash' && { hashOn: loadbalancer.hashOn, key: loadbalancer.key }),
    retries: written.retries,
    timeout: timeout && timeoutsBy((phase) => wholeSeconds(translation, timeout[phase], placeOf('timeout').at(phase))),
    passHost: written.passHost,
    upstreamHost: written.upstreamHost || undefined,
    checks: healthCheck && translateHealthCheck(translation, healthCheck, placeOf('healthCheck')),
    hasClientCertificate: written.tlsSecret && true,
    notModelled,
  };
}

function wholeSeconds(translation: Translation, text: string | undefined, place: Place): number {
  const seconds = secondsOf(text) || DEFAULT_TIMEOUT_SECONDS;
  if (seconds < 1) {
    translation.blockSync(place, `${text} is cut down to 0 seconds, which is no valid timeout`);
  } else if (!Number.isInteger(seconds)) {
    translation.report('timeout-not-as-written', place, `${text} becomes ${Math.trunc(seconds)}s`);
  }
  return Math.trunc(seconds);
}

/** What makes the controller give up on the object. */
function faultsOf(translation: Translation, written: WrittenSettings, spec: UpstreamSpec, place: Place) {
  const faults: [Place, string][] = [];
  if ((written.retries ?? 0) < 0) faults.push([place.at('retries'), 'retries is negative']);
  for (const phase of TIMEOUT_PHASES) {
    if (secondsOf(written.timeout?.[phase]) < 0) faults.push([place.at('timeout', phase), 'the timeout is negative']);
  }
  for (const state of ['healthy', 'unhealthy'] as const) {
    const block = written.healthCheck?.active[state];
    if (block && secondsOf(block.interval) < 1) {
      faults.push([place.at('healthCheck', 'active', state), `active.${state} needs an interval of 1s or more`]);
    }
  }
  const secretFault = written.tlsSecret && clientCertificateFault(translation, written.tlsSecret, spec);
  if (secretFault) faults.push([place.at('tlsSecret'), secretFault]);
  return faults;
}

function clientCertificateFault(
  { cluster }: Translation,
  { namespace, name }: NonNullable<WrittenSettings['tlsSecret']>,
  { tlsSecret: outer }: UpstreamSpec,
): string | undefined {
  if (outer?.namespace !== namespace || outer.name !== name) {
    return "a port's tlsSecret is fetched only if the outer level names the same Secret";
  }
  const secret = cluster.secret(namespace, name);
  return secret ? keyPairFault(secret) : `there is no Secret ${namespace}/${name}`;
}

function externalNode(
  translation: Translation,
  node: ExternalNode,
  { scheme }: UpstreamSpec,
  place: Place,
): UpstreamNode | undefined {
  const { cluster } = translation;
  const { type, name = '', weight = DEFAULT_WEIGHT } = node;
  const port = node.port ?? (scheme === 'https' || scheme === 'grpcs' ? 443 : 80);
  const at = (host: string) => nodeAt(cluster, host, port, checkWeight(translation, weight, place));
  const invalid = (message: string) => void translation.report('upstream-unresolved', place, message);

  if (type === 'Domain') return DOMAIN.test(name) ? at(name) : invalid(`"${name}" is not a lower-case host name`);
  if (type !== 'Service') return invalid('an external node needs type: Domain or type: Service');
  const service = cluster.service(place.resource.namespace, name);
  if (service && !service.spec) return at(`${name}.${service.namespace}.svc.cluster.local`);
  if (service?.externalName) return at(service.externalName);
  return invalid(`there is no ExternalName Service ${place.resource.namespace}/${name}`);
}

function reportPortTraps(translation: Translation, written: WrittenSettings, spec: UpstreamSpec, place: Place): void {
  const lost = RESET_BY_PORT.filter((field) => spec[field] !== undefined && written[field] === undefined);
  if (lost.length > 0) translation.report('port-settings-reset', place, `it does not inherit ${lost.join(', ')}`);
  if (written.subsets) translation.report('apisix-field-ignored', place.at('subsets'), "a port's subsets are not read");
}
