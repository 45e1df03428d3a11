import { Cluster } from '../../../../manifests/cluster';
import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { Service, ServicePort } from '../../../../manifests/service';
import { groupBy } from '../../../../proxy/collections';
import { APISIX_UPSTREAM } from '../../resources/apisix-upstream';
import { BACKEND_TRAFFIC_POLICY } from '../../resources/policies';
import { acceptsUpstream } from '../admission';
import { secondsOf, timeoutsBy } from '../durations';
import { translateHealthCheck } from '../health-checks';
import { checkUpstreamHost, UpstreamSettings } from '../nodes';
import { report } from '../report';
import { Translation } from '../translation';
import { Aim, aimsOf, policiesOf } from './targets';

type BackendPolicy = Resource<Infer<typeof BACKEND_TRAFFIC_POLICY.body>>;

interface BackendUse {
  readonly service: Service;
  readonly port?: ServicePort;
  readonly place: Place;
}

/** The BackendTrafficPolicies, by the Service that they are for. */
export class BackendPolicies {
  private readonly aims: Map<string, Aim<BackendPolicy>[]>;

  constructor(private readonly cluster: Cluster) {
    const policies = cluster.all(BACKEND_TRAFFIC_POLICY).filter(({ body }) => body.spec);
    const aims = aimsOf(policies);
    this.aims = groupBy(aims, ({ object }) => object);
    aims.forEach((aim) => this.checkTarget(aim));
    for (const policy of policies) {
      // Its faults wait for the first route that uses the Service, which may be in another team's manifests.
      const translation = new Translation(cluster, policy);
      acceptsUpstream(translation, { ...settingsOf(translation, policy), name: policy.key, nodes: [] });
    }
  }

  /** The settings for a Gateway API route's backend. A policy for the port replaces one for the whole Service. */
  public forRoute(translation: Translation, { service, port, place }: BackendUse): UpstreamSettings {
    const specific = port?.name ? this.aimsAt(service, port.name) : [];
    const [policy, rival] = policiesOf(specific.length > 0 ? specific : this.aimsAt(service, undefined));
    if (!policy) {
      const upstream = this.cluster.get(APISIX_UPSTREAM, service.namespace, service.name);
      if (upstream) translation.report('upstream-settings-not-read', place, `${upstream.object} does not apply here`);
      return { place };
    }
    const settings = settingsOf(translation, policy);
    if (!rival) return settings;
    const message = `${policy.object} is for ${service.key} too, and one of them is picked at random`;
    translation.report('policies-conflict', rival.at('spec', 'targetRefs'), message);
    return { ...settings, notModelled: `which of ${policy.object} and ${rival.object} applies` };
  }

  public forIngress(translation: Translation, { service, port, place }: BackendUse): UpstreamSettings {
    for (const aim of port?.name ? this.aimsAt(service, port.name) : []) {
      const message = `with a sectionName, the policy does not reach ${translation.resource.object}`;
      translation.report('apisix-field-ignored', aim.place.at('sectionName'), message);
    }
    return this.forRoute(translation, { service, place });
  }

  /** For an ApisixRoute's backend that has no ApisixUpstream. */
  public reportIfMeantFor(service: Service, place: Place): void {
    const [aim] = this.aims.get(`Service/${service.key}`) ?? [];
    if (aim) report(this.cluster, 'upstream-settings-not-read', place, `${aim.policy.object} does not apply here`);
  }

  private aimsAt(service: Service, section: string | undefined): Aim<BackendPolicy>[] {
    return this.aims.get(`Service/${service.key}`)?.filter(({ sectionName }) => sectionName === section) ?? [];
  }

  private checkTarget({ policy, name, sectionName, place }: Aim<BackendPolicy>): void {
    const service = this.cluster.service(policy.namespace, name);
    if (!service) {
      report(this.cluster, 'policy-not-attached', place, `there is no Service ${policy.namespace}/${name}`);
    } else if (sectionName && !service.port(sectionName)) {
      report(this.cluster, 'policy-not-attached', place, `Service ${service.key} has no port named ${sectionName}`);
    }
  }
}

function settingsOf(translation: Translation, policy: BackendPolicy): UpstreamSettings {
  const place = policy.at('spec');
  const { scheme, loadbalancer, retries, timeout, passHost, upstreamHost, healthCheck } = policy.body.spec!;
  if ((retries ?? 0) < 0) translation.blockSync(place.at('retries'), 'retries is negative');
  checkUpstreamHost(translation, { passHost, upstreamHost }, place);
  return {
    place,
    scheme,
    ...loadbalancer,
    retries,
    passHost,
    upstreamHost,
    timeout: timeout && timeoutsBy((phase) => {
      const seconds = secondsOf(timeout[phase]);
      if (seconds === 0) translation.blockSync(place.at('timeout', phase), 'a timeout cannot be 0');
      return seconds;
    }),
    checks: healthCheck && translateHealthCheck(translation, healthCheck, place.at('healthCheck')),
  };
}
