import { Cluster } from '../../../../manifests/cluster';
import { byAge, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { L4_ROUTE_POLICY } from '../../resources/policies';
import { Plugins } from '../data-plane/config';
import { byName, v1alpha1Entries } from '../plugin-entries';
import { report } from '../report';
import { Translation } from '../translation';
import { Aim, aimsOf, byRoute, policiesOf } from './targets';

type StreamPolicy = Resource<Infer<typeof L4_ROUTE_POLICY.body>>;

/** The L4RoutePolicies, by the route that they are for. */
export class StreamPolicies {
  private readonly aims: Map<string, Aim<StreamPolicy>[]>;

  constructor(cluster: Cluster) {
    const aims = aimsOf(cluster.all(L4_ROUTE_POLICY));
    for (const { place } of aims.filter(({ sectionName }) => sectionName)) {
      report(cluster, 'policy-not-attached', place.at('sectionName'), 'a target with a sectionName is ignored');
    }
    this.aims = byRoute(cluster, aims.filter(({ sectionName }) => !sectionName));
  }

  /** The plugins of the oldest policy for the route that is being translated. */
  public pluginsFor(translation: Translation): Plugins {
    const route = translation.resource;
    const [policy, ...losers] = policiesOf(this.aims.get(route.object) ?? []).sort(byAge);
    for (const loser of losers) {
      const message = `only ${policy.object} applies to ${route.object}`;
      translation.report('policies-conflict', loser.at('spec', 'targetRefs'), message);
    }
    return byName(policy ? v1alpha1Entries(translation, policy.body.spec!.plugins, policy.at('spec', 'plugins')) : []);
  }
}
