import { Place, Resource } from '../../../../manifests/resource';
import { Infer } from '../../../../manifests/schema';
import { APISIX_TLS } from '../../resources/apisix-tls';
import { acceptsAuthority, addCertificate } from '../key-pairs';
import { Translation } from '../translation';

type ApisixTls = Resource<Infer<typeof APISIX_TLS.body>>;
type MutualTls = NonNullable<NonNullable<ApisixTls['body']['spec']>['client']>;

const AUTHORITY_ENTRIES = ['cert', 'tls.crt', 'ca.crt'];

export function translateApisixTls(translation: Translation, tls: ApisixTls): void {
  const { spec } = tls.body;
  if (!spec) return;
  const place = tls.at('spec', 'secret');
  const secret = translation.requiredSecret(spec.secret.namespace, spec.secret.name, place);
  const client = spec.client && clientOf(translation, spec.client, tls.at('spec', 'client', 'caSecret'));
  if (secret && (client || !spec.client)) addCertificate(translation, { place, secret, snis: spec.hosts, client });
}

function clientOf(translation: Translation, { caSecret, depth = 0, skip_mtls_uri_regex }: MutualTls, place: Place) {
  if (!caSecret) return translation.drop('secret-unusable', place, 'client needs a caSecret');
  const secret = translation.requiredSecret(caSecret.namespace, caSecret.name, place);
  if (!secret) return undefined;

  const { key, data } = secret;
  const entry = AUTHORITY_ENTRIES.find((each) => data?.has(each));
  if (data && !entry) return translation.drop('secret-unusable', place, `Secret ${key} has no cert, tls.crt or ca.crt`);
  const ca = entry && data?.get(entry);
  if (data?.has('ca.crt') && data.get('ca.crt') !== ca) {
    translation.report('authority-hidden-by-leaf', place, `in Secret ${key}, ${entry} comes before ca.crt`);
  }
  return acceptsAuthority(translation, place, ca) ? { ca, depth, skipMtlsUriRegex: skip_mtls_uri_regex } : undefined;
}
