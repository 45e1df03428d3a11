import { Cluster } from '../../../../manifests/cluster';
import { Kind } from '../../../../manifests/kind';
import { Resource } from '../../../../manifests/resource';
import { APISIX_CONSUMER } from '../../resources/apisix-consumer';
import { APISIX_ROUTE } from '../../resources/apisix-route';
import { APISIX_TLS } from '../../resources/apisix-tls';
import { APISIX_UPSTREAM } from '../../resources/apisix-upstream';
import { APISIX_GLOBAL_RULE, APISIX_PLUGIN_CONFIG } from '../../resources/plugin-sets';
import { acceptsPlugins, acceptsUpstream, addGlobalPlugins } from '../admission';
import { byName, v2Entries } from '../plugin-entries';
import { Reading } from '../reading';
import { Translation } from '../translation';
import { translateApisixConsumer } from './consumer';
import { translateApisixRoute } from './route';
import { translateApisixTls } from './tls';
import { translateUpstream } from './upstream';

type Classed = { readonly spec?: { readonly ingressClassName?: string } };

export function readV2Kinds(reading: Reading): void {
  const { cluster, wiring } = reading;

  function read<Body extends Classed>(kind: Kind<Body>, translate: (to: Translation, object: Resource<Body>) => void) {
    for (const object of cluster.all(kind)) {
      const translation = new Translation(cluster, object);
      translate(translation, object);
      wiring.ofClass(object.body.spec?.ingressClassName, object.at('spec', 'ingressClassName'))?.serve(translation);
    }
  }

  read(APISIX_ROUTE, (translation, route) => translateApisixRoute(translation, route, reading));
  read(APISIX_CONSUMER, translateApisixConsumer);
  read(APISIX_TLS, translateApisixTls);
  read(APISIX_GLOBAL_RULE, (translation, rule) => {
    const entries = v2Entries(translation, rule.body.spec?.plugins, rule.at('spec', 'plugins'));
    addGlobalPlugins(translation, byName(entries).values());
  });
  checkSharedObjects(cluster);
}

/** Their faults wait for the first route that uses them, which may be in another team's manifests. */
function checkSharedObjects(cluster: Cluster): void {
  for (const upstream of cluster.all(APISIX_UPSTREAM)) {
    const translation = new Translation(cluster, upstream);
    for (const port of [undefined, ...(upstream.body.spec?.portLevelSettings ?? []).map((entry) => entry.port)]) {
      const config = translateUpstream(translation, upstream, port);
      if (config) acceptsUpstream(translation, config);
    }
  }
  for (const config of cluster.all(APISIX_PLUGIN_CONFIG)) {
    const translation = new Translation(cluster, config);
    const lookUp = (name: string) => cluster.secret(config.namespace, name) ?? { key: `${config.namespace}/${name}` };
    const entries = v2Entries(translation, config.body.spec?.plugins, config.at('spec', 'plugins'), lookUp);
    acceptsPlugins(translation, entries, 'route');
  }
}
