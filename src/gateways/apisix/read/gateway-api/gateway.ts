import { CONFIG_MAP } from '../../../../manifests/core-kinds';
import { Place } from '../../../../manifests/resource';
import { ANY_HOST } from '../../../../proxy/route';
import { AttachedGateway, AttachedListener } from '../../../gateway-api/read/attached';
import { Grants, namespaceOf } from '../../../gateway-api/read/grants';
import { Reference } from '../../../gateway-api/resources/common';
import { CertificateConfig } from '../data-plane/config';
import { acceptsAuthority, addCertificate } from '../key-pairs';
import { Translation } from '../translation';

const AUTHORITY_ENTRY = 'ca.crt';

/** All that a Gateway itself gives APISIX is certificates. A fault in one authority or key pair loses them all. */
export function translateGateway(translation: Translation, gateway: AttachedGateway, grants: Grants): void {
  const { resource } = gateway;
  if (resource.body.spec.addresses?.length) {
    translation.report('apisix-field-ignored', resource.at('spec', 'addresses'), "APISIX's Service has the address");
  }
  for (const listener of gateway.listeners) {
    if (!gateway.isExternal) {
      addCertificates(translation, listener, grants);
    } else if (listener.spec.protocol === 'HTTPS') {
      translation.certificates.push({ place: listener.place, snis: hostsOn(listener) });
    }
  }
}

function hostsOn({ routes }: AttachedListener): string[] {
  return [...new Set(routes.flatMap(({ hostnames }) => hostnames))].filter((host) => host !== ANY_HOST);
}

function addCertificates(translation: Translation, listener: AttachedListener, grants: Grants): void {
  const { cluster, resource } = translation;
  const { tls, hostname } = listener.spec;
  if (!tls) return;
  const unusable = (at: Place, message: string) => translation.report('listener-certificate-unusable', at, message);
  if (tls.mode === 'Passthrough') return unusable(listener.place.at('tls', 'mode'), 'APISIX cannot pass TLS through');

  const frontend = frontendOf(listener);
  if (frontend?.validation?.mode === 'AllowInsecureFallback') {
    return unusable(frontend.place, `with AllowInsecureFallback, listener ${listener.spec.name} gets no certificate`);
  }
  const authorities = frontend?.validation?.caCertificateRefs;
  const client = authorities && clientOf(translation, authorities, grants, frontend.place);
  if (authorities && !client) return;

  for (const [index, reference] of (tls.certificateRefs ?? []).entries()) {
    const place = listener.place.at('tls', 'certificateRefs', index);
    if (reference.kind !== 'Secret') unusable(place, `APISIX's controller reads no ${reference.kind}`);
    if (reference.kind !== 'Secret' || !grants.permit(place, reference)) continue;
    const secret = cluster.secret(namespaceOf(reference, resource), reference.name, place);
    // The controller fetches none of the listener's later Secrets either.
    if (!secret) return;
    const snis = hostname ? [hostname] : [];
    addCertificate(translation, { place, secret, snis, likelyNames: hostsOn(listener), client });
  }
}

function frontendOf({ spec, gateway: { resource } }: AttachedListener) {
  const frontend = resource.body.spec.tls?.frontend;
  if (!frontend || spec.protocol !== 'HTTPS') return undefined;
  const place = resource.at('spec', 'tls', 'frontend');
  const index = frontend.perPort?.findIndex(({ port }) => port === spec.port) ?? -1;
  return index < 0
    ? { validation: frontend.default.validation, place: place.at('default', 'validation') }
    : { validation: frontend.perPort![index].tls.validation, place: place.at('perPort', index, 'tls', 'validation') };
}

function clientOf(
  translation: Translation,
  references: readonly Reference[],
  grants: Grants,
  validation: Place,
): CertificateConfig['client'] {
  const found = references.map((reference, index) => {
    const place = validation.at('caCertificateRefs', index);
    return grants.permit(place, reference) ? authorityOf(translation, reference, place) : undefined;
  });
  if (found.includes(undefined)) {
    translation.isDropped = true;
    return undefined;
  }
  const pems = found.map((each) => each!.pem);
  const ca = pems.includes(undefined) ? undefined : pems.join('\n');
  return acceptsAuthority(translation, validation, ca) ? { ca } : undefined;
}

/** `pem` is absent for an object that exists, and cannot be seen. */
function authorityOf(translation: Translation, reference: Reference, place: Place): { pem?: string } | undefined {
  const { cluster, resource } = translation;
  const { group, kind, name } = reference;
  const namespace = namespaceOf(reference, resource);
  let pem: string | undefined;
  if (group === '' && kind === 'Secret') {
    const secret = cluster.secret(namespace, name);
    if (secret && !secret.data) return {};
    pem = secret?.data?.get(AUTHORITY_ENTRY);
  } else if (group === '' && kind === CONFIG_MAP.kind) {
    const configMap = cluster.get(CONFIG_MAP, namespace, name);
    if (!configMap && cluster.isExternal(kind, namespace, name)) return {};
    pem = configMap?.body.data?.[AUTHORITY_ENTRY];
  }
  if (pem) return { pem };
  const message = `no ConfigMap or Secret ${namespace}/${name} has ca.crt, so the Gateway has no certificates at all`;
  translation.report('ca-reference-unusable', place, message);
  return undefined;
}
