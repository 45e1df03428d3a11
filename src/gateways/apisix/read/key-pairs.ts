import { Secret } from '../../../manifests/cluster';
import { Place } from '../../../manifests/resource';
import { dnsNamesOf, parseCertificates } from '../../../proxy/certificates';
import { CertificateConfig } from './data-plane/config';
import { Translation } from './translation';

/** The entry with the certificate, if the Secret has the key that goes with it. */
function certificateEntry(data: ReadonlyMap<string, string>): string | undefined {
  const [certificate, key] = data.has('cert') ? ['cert', 'key'] : ['tls.crt', 'tls.key'];
  return data.has(key) ? data.get(certificate) : undefined;
}

export function keyPairFault({ key, data }: Secret): string | undefined {
  if (!data || certificateEntry(data) !== undefined) return undefined;
  return `Secret ${key} needs tls.crt and tls.key, or else cert and key`;
}

export function normaliseHosts(hosts: readonly string[] = []): string[] {
  return [...new Set(hosts.map((host) => host.trim().toLowerCase()))];
}

export interface CertificateUse extends CertificateConfig {
  readonly secret: Secret;
  /** Stand for the certificate's own names when `snis` is empty and the Secret cannot be seen. */
  readonly likelyNames?: readonly string[];
}

/** Serves a Secret's certificate for the names given, or with none, for its own. Returns those names. */
export function addCertificate(translation: Translation, use: CertificateUse): readonly string[] {
  const { secret, place, client, likelyNames = [] } = use;
  const fault = keyPairFault(secret);
  if (fault) return translation.drop('secret-unusable', place, fault) ?? [];

  const [leaf] = parseCertificates(secret.data && certificateEntry(secret.data));
  if (secret.data && !leaf) {
    const message = `Secret ${secret.key} holds no PEM certificate`;
    if (use.snis.length === 0) translation.drop('secret-unusable', place, message);
    else translation.refuse(place, message);
    return use.snis;
  }

  const ownNames = leaf ? dnsNamesOf(leaf).filter((name) => name !== '*') : likelyNames;
  const snis = normaliseHosts(use.snis.length > 0 ? use.snis : ownNames);
  if (snis.length > 0) translation.certificates.push({ place, snis, secretKey: secret.key, client });
  return snis;
}

/** Whether APISIX takes an authority for client certificates. */
export function acceptsAuthority(translation: Translation, place: Place, pem: string | undefined): boolean {
  if (pem === undefined || parseCertificates(pem).length > 0) return true;
  return translation.refuse(place, 'the authority is not in PEM');
}
