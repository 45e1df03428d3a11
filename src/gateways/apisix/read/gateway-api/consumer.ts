import { Cluster } from '../../../../manifests/cluster';
import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { groupBy } from '../../../../proxy/collections';
import { namespaceOf } from '../../../gateway-api/read/grants';
import { REFERENCE_GRANT } from '../../../gateway-api/resources/reference-grant';
import { APISIX_GROUP, consumerUsername } from '../../resources/common';
import { CONSUMER, ConsumerCredential } from '../../resources/consumer';
import { addConsumer } from '../admission';
import { reportTrailingNewlines } from '../credential-secrets';
import { CredentialConfig, PluginEntry } from '../data-plane/config';
import { byName, plainEntry, v1alpha1Entries } from '../plugin-entries';
import { Reading } from '../reading';
import { Translation } from '../translation';

type Consumer = Resource<Infer<typeof CONSUMER.body>>;
type MayRead = (consumer: Consumer, namespace: string, secret: string) => boolean;

export function readConsumers({ cluster, wiring }: Reading): void {
  const mayRead = secretGrants(cluster);
  for (const consumer of cluster.all(CONSUMER)) {
    const translation = new Translation(cluster, consumer);
    const { gatewayRef, plugins } = consumer.body.spec ?? {};
    const place = consumer.at('spec');
    addConsumer(translation, {
      name: consumerUsername(consumer.namespace, consumer.name),
      place,
      labels: consumer.labels,
      plugins: byName(v1alpha1Entries(translation, plugins, place.at('plugins'))),
      credentials: credentialsOf(translation, consumer, mayRead),
    });

    const namespace = namespaceOf(gatewayRef ?? {}, consumer);
    if (gatewayRef && wiring.isOwnGateway(namespace, gatewayRef.name)) {
      wiring.ofGateway(namespace, gatewayRef.name)?.serve(translation);
    } else {
      const message = gatewayRef ? `APISIX has no Gateway ${namespace}/${gatewayRef.name}` : 'it has no gatewayRef';
      translation.report('consumer-gateway-unknown', place.at('gatewayRef'), message);
    }
  }
}

function secretGrants(cluster: Cluster): MayRead {
  const byNamespace = groupBy(cluster.all(REFERENCE_GRANT), ({ namespace }) => namespace);
  return (consumer, namespace, secret) =>
    namespace === consumer.namespace ||
    (byNamespace.get(namespace) ?? []).some(({ body: { spec } }) => {
      const fromConsumers = spec.from.filter(({ group, kind }) => group === APISIX_GROUP && kind === CONSUMER.kind);
      return (
        fromConsumers.some((from) => from.namespace === consumer.namespace) &&
        spec.to.some(({ group, kind, name = secret }) => group === '' && kind === 'Secret' && name === secret)
      );
    });
}

function credentialsOf(translation: Translation, consumer: Consumer, mayRead: MayRead): CredentialConfig[] {
  const ids = new Set<string>();
  let hasStoppedFetching = false;

  const entryFor = ({ type, config, secretRef }: ConsumerCredential, credential: Place): PluginEntry | undefined => {
    if (!secretRef) return plainEntry(translation, { name: type, config }, credential);
    const place = credential.at('secretRef');
    const namespace = namespaceOf(secretRef, consumer);
    if (!mayRead(consumer, namespace, secretRef.name)) {
      hasStoppedFetching = true;
      const message = `no ReferenceGrant lets it read Secret ${namespace}/${secretRef.name}`;
      translation.report('credential-secret-not-granted', place, message);
    }
    const secret = hasStoppedFetching ? undefined : translation.cluster.secret(namespace, secretRef.name, place);
    if (!secret) return undefined;
    if (!secret.data) return { name: type, place, config: {}, unseenSecret: secret.key };
    reportTrailingNewlines(translation, secret, place);
    return { name: type, place, config: Object.fromEntries(secret.data) };
  };

  return (consumer.body.spec?.credentials ?? []).flatMap((credential, index) => {
    const place = consumer.at('spec', 'credentials', index);
    const id = credential.name ?? '';
    const entry = entryFor(credential, place);
    if (!entry) return [];
    if (!id) translation.blockSync(place, 'the credential has no name');
    else if (ids.has(id)) translation.blockSync(place.at('name'), `two credentials are named ${id}`);
    ids.add(id);
    return [{ ...entry, id, confidential: true }];
  });
}
