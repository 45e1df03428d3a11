import { X509Certificate } from 'node:crypto';
import { Cluster } from '../../../manifests/cluster';
import { CONFIG_MAP } from '../../../manifests/core-kinds';
import { Place } from '../../../manifests/resource';
import { parseCertificates } from '../../../proxy/certificates';
import { Reference } from '../resources/common';
import { GATEWAY_API_FINDINGS } from './findings';
import { Grants, namespaceOf } from './grants';

export interface Authorities {
  readonly certificates: readonly X509Certificate[];
  /** A reference leads to something that cannot be seen, or that only some gateways read. */
  readonly isIncomplete: boolean;
}

/** Resolves a list of `caCertificateRefs`, and reports those that are of no use. */
export function authoritiesAt(
  cluster: Cluster,
  grants: Grants,
  place: Place,
  references: readonly Reference[],
): Authorities {
  const found = references.map((reference, index) =>
    grants.permit(place.at(index), reference) ? certificatesAt(cluster, place.at(index), reference) : [],
  );
  return { certificates: found.flatMap((each) => each ?? []), isIncomplete: found.includes(undefined) };
}

function certificatesAt(cluster: Cluster, place: Place, reference: Reference): X509Certificate[] | undefined {
  const { group, kind, name } = reference;
  const namespace = namespaceOf(reference, place.resource);
  const unusable = (why: string) => {
    cluster.report(GATEWAY_API_FINDINGS['ca-reference-unusable'], place, `${kind} ${namespace}/${name} ${why}`);
    return [];
  };

  if (group === '' && kind === 'Secret')
    return cluster.secret(namespace, name) ? undefined : unusable('does not exist');
  if (group !== '' || kind !== CONFIG_MAP.kind) return unusable('is not a ConfigMap');
  const configMap = cluster.get(CONFIG_MAP, namespace, name);
  if (!configMap) return cluster.isExternal(kind, namespace, name) ? undefined : unusable('does not exist');
  const certificates = parseCertificates(configMap.body.data?.['ca.crt']);
  return certificates.length > 0 ? certificates : unusable('has no certificate in ca.crt');
}
