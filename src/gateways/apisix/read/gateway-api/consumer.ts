import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { Grants, namespaceOf } from '../../../gateway-api/read/grants';
import { consumerUsername } from '../../resources/common';
import { CONSUMER, ConsumerCredential } from '../../resources/consumer';
import { addConsumer } from '../admission';
import { reportTrailingNewlines } from '../credential-secrets';
import { CredentialConfig, PluginEntry } from '../data-plane/config';
import { byName, plainEntry, v1alpha1Entries } from '../plugin-entries';
import { Reading } from '../reading';
import { Translation } from '../translation';

type Consumer = Resource<Infer<typeof CONSUMER.body>>;

export function readConsumers({ cluster, wiring }: Reading, grants: Grants): void {
  for (const consumer of cluster.all(CONSUMER)) {
    const translation = new Translation(cluster, consumer);
    const { gatewayRef, plugins } = consumer.body.spec ?? {};
    const place = consumer.at('spec');
    addConsumer(translation, {
      name: consumerUsername(consumer.namespace, consumer.name),
      place,
      labels: consumer.labels,
      plugins: byName(v1alpha1Entries(translation, plugins, place.at('plugins'))),
      credentials: credentialsOf(translation, consumer, grants),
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

function credentialsOf(translation: Translation, consumer: Consumer, grants: Grants): CredentialConfig[] {
  const ids = new Set<string>();
  let hasStoppedFetching = false;

  const entryFor = ({ type, config, secretRef }: ConsumerCredential, credential: Place): PluginEntry | undefined => {
    if (!secretRef) return plainEntry(translation, { name: type, config }, credential);
    const place = credential.at('secretRef');
    const namespace = namespaceOf(secretRef, consumer);
    if (!grants.allows(consumer, { group: '', kind: 'Secret', namespace, name: secretRef.name })) {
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
