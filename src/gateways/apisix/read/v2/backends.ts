import { Place } from '../../../../manifests/resource';
import { Service } from '../../../../manifests/service';
import { didYouMean } from '../../../../manifests/spelling';
import { HttpBackend, HttpRule, StreamRule } from '../../resources/apisix-route';
import { APISIX_UPSTREAM } from '../../resources/apisix-upstream';
import { UpstreamConfig, WeightedUpstream } from '../data-plane/config';
import { carriesWebSockets, checkWeight, chooseScheme, nodesOf, schemeOf } from '../nodes';
import { BackendPolicies } from '../policies/backend-policies';
import { Translation } from '../translation';
import { ApisixUpstream, DEFAULT_WEIGHT, translateUpstream } from './upstream';

const GRANULARITIES = ['endpoint', 'endpoints', 'service'];

/** Resolves the backends of one ApisixRoute. */
export class Backends {
  /** The controller keeps one list of pods for each Service, so the last mention decides for all rules. */
  private readonly subsets: Map<string, string | undefined>;
  private readonly namespace: string;

  constructor(
    private readonly translation: Translation,
    private readonly policies: BackendPolicies,
    http: readonly HttpRule[],
    stream: readonly StreamRule[],
  ) {
    const mentions = [...http.flatMap(({ backends = [] }) => backends), ...stream.map(({ backend }) => backend)];
    this.subsets = new Map(mentions.map(({ serviceName, subset }) => [serviceName, subset || undefined]));
    this.namespace = translation.resource.namespace;
  }

  public ofHttpRule({ backends = [], upstreams = [] }: HttpRule, place: Place) {
    const { translation } = this;
    const resolved: WeightedUpstream[] = [];
    let websocket = false;
    const add = (upstream: UpstreamConfig, weight: number | undefined, at: Place) =>
      resolved.push({ upstream, weight: checkWeight(translation, weight ?? DEFAULT_WEIGHT, at) });

    const seen = new Set<string>();
    backends.forEach((backend, index) => {
      const at = place.at('backends', index);
      if (seen.has(backend.serviceName)) {
        translation.drop('apisix-route-invalid', at, `the rule has Service ${backend.serviceName} twice`);
      }
      seen.add(backend.serviceName);
      const found = this.ofService(backend, at);
      if (!found) return;
      const { upstream, port } = found;
      add({ ...upstream, scheme: chooseScheme(translation, upstream, schemeOf(port)) }, backend.weight, at);
      websocket ||= carriesWebSockets(port);
    });
    upstreams.forEach(({ name = '', weight }, index) => {
      const at = place.at('upstreams', index);
      const upstream = this.ofUpstream(name, at);
      if (!upstream) return;
      if (resolved.length > 0) translation.splitUpstreams.push({ id: `ApisixUpstream ${upstream.name}`, place: at });
      add(upstream, weight, at);
    });

    const entries = [...backends, ...upstreams];
    if (entries.length > 1 && entries.some(({ weight }) => weight === undefined)) {
      const weights = entries.map(({ weight = DEFAULT_WEIGHT }) => weight).join(' : ');
      translation.report('even-split-by-default', place, `with the default weight, the traffic is split ${weights}`);
    }
    return { backends: resolved, websocket };
  }

  public ofService(backend: HttpBackend, place: Place) {
    const { translation, namespace } = this;
    const { serviceName, servicePort } = backend;
    const { service, port } = translation.cluster.backend(place, namespace, serviceName, servicePort);
    if (!service) return undefined;
    if (!port && service.externalName && typeof servicePort === 'string') {
      translation.report('missing-port', place, `Service ${service.key} has no port ${servicePort}`);
    }
    const number = port?.port ?? (service.externalName && typeof servicePort === 'number' ? servicePort : undefined);
    if (number === undefined) return undefined;

    const namesake = translation.cluster.get(APISIX_UPSTREAM, namespace, serviceName);
    if (!namesake) this.policies.reportIfMeantFor(service, place);
    const settings = namesake ? translateUpstream(translation, namesake, number) : { place };
    const nodes = backend.resolveGranularity === 'service'
      ? this.clusterAddress(service, number, backend, place)
      : nodesOf(translation.cluster, service, number, this.subsetLabels(backend, namesake, place));
    this.checkGranularity(backend, place);
    if (!settings || !nodes) return undefined;
    const upstream: UpstreamConfig = { ...settings, name: `${service.key}:${number}`, nodes };
    return { upstream, port };
  }

  private ofUpstream(name: string, place: Place): UpstreamConfig | undefined {
    const { translation, namespace } = this;
    const key = `${namespace}/${name}`;
    const resource = translation.cluster.get(APISIX_UPSTREAM, namespace, name);
    if (resource) {
      const { externalNodes, discovery } = resource.body.spec ?? {};
      if (!externalNodes && !discovery) {
        translation.report('upstream-unresolved', place, `ApisixUpstream ${key} has no externalNodes or discovery`);
      }
      return translateUpstream(translation, resource);
    }
    if (translation.cluster.isExternal(APISIX_UPSTREAM.kind, namespace, name)) {
      const notModelled = `the nodes of ApisixUpstream ${key}, which is made elsewhere`;
      translation.report('not-modelled', place, notModelled);
      return { name: key, place, nodes: [], notModelled };
    }
    translation.report('upstream-unresolved', place, `there is no ApisixUpstream ${key}`);
    return undefined;
  }

  private clusterAddress(service: Service, port: number, { subset }: HttpBackend, place: Place) {
    if (subset) {
      this.translation.report('subset-not-applied', place.at('subset'), 'resolveGranularity: service sees no pods');
    }
    if (!service.externalName && service.spec?.clusterIP !== 'None') return [service.clusterEndpoint(port)];
    const message = `Service ${service.key} has no cluster IP`;
    this.translation.report('upstream-unresolved', place.at('resolveGranularity'), message);
    // A headless Service stays in the split, as a host named `None`.
    return service.externalName ? undefined : [];
  }

  private subsetLabels(backend: HttpBackend, upstream: ApisixUpstream | undefined, place: Place) {
    const subsets = upstream?.body.spec?.subsets ?? [];
    const labelsOf = (wanted?: string) => subsets.find(({ name }) => name === wanted)?.labels;
    const written = backend.subset || undefined;
    const effective = this.subsets.get(backend.serviceName);
    const complain = (message: string) => this.translation.report('subset-not-applied', place.at('subset'), message);
    if (written && !labelsOf(written)) {
      const hint = didYouMean(written, subsets.map(({ name }) => name));
      complain(`no ApisixUpstream ${this.namespace}/${backend.serviceName} defines the subset ${written}.${hint}`);
    } else if (written !== effective) {
      const pods = effective ? `the subset ${effective}` : 'all pods';
      complain(`a later rule uses ${pods} of this Service, and decides for this one too`);
    }
    return labelsOf(effective);
  }

  private checkGranularity({ resolveGranularity: written }: HttpBackend, place: Place): void {
    if (!written || GRANULARITIES.includes(written)) return;
    const message = `"${written}" means endpoint.${didYouMean(written, GRANULARITIES)}`;
    this.translation.report('apisix-field-ignored', place.at('resolveGranularity'), message);
  }
}
