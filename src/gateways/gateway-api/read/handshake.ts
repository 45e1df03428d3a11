import { Place } from '../../../manifests/resource';
import { parseCertificates, verifiedClient } from '../../../proxy/certificates';
import type { Exchange } from '../../../proxy/exchange';
import { Reference } from '../resources/common';
import { Gateway } from '../resources/gateway';
import { AttachedListener } from './attached';
import { authoritiesAt } from './authorities';
import { namespaceOf } from './grants';
import { Reading } from './reading';

/** One thing that a TLS handshake depends on. */
export interface HandshakeCheck {
  readonly settings?: unknown;
  /** It fails for every client. */
  readonly isBroken?: boolean;
  /** Why the handshake fails, if it does. */
  refusal(exchange: Exchange): string | undefined;
}

export function handshakeChecks(reading: Reading, listener: AttachedListener): HandshakeCheck[] {
  const { protocol, tls } = listener.spec;
  const terminates = protocol === 'HTTPS' || (protocol === 'TLS' && tls?.mode === 'Terminate');
  if (!terminates || listener.gateway.isExternal) return [];
  return [...certificateChecks(reading, listener), ...(protocol === 'HTTPS' ? clientChecks(reading, listener) : [])];
}

export function unknownCheck(why: string): HandshakeCheck {
  return { settings: why, refusal: (exchange) => void exchange.cannotModel(why) };
}

function failingCheck(why: string): HandshakeCheck {
  return { settings: 'broken', isBroken: true, refusal: () => why };
}

function certificateChecks(reading: Reading, listener: AttachedListener): HandshakeCheck[] {
  if (reading.dialect.hasManagedCertificate?.(listener)) return [];
  const { name, tls } = listener.spec;
  const place = listener.place.at('tls');
  if (tls && !tls.certificateRefs?.length) {
    return [unknownCheck(reading.doubt(place, `listener ${name} has only tls.options for a certificate`))];
  }
  if (!tls) reading.report('listener-certificate-unusable', listener.place, `listener ${name} has no certificate`);

  const usable = (tls?.certificateRefs ?? []).map((each, index) =>
    isUsable(reading, place.at('certificateRefs', index), each, 'listener-certificate-unusable'),
  );
  if (!usable.includes(true)) return [failingCheck(`listener ${name} has no usable certificate`)];
  if (!usable.includes(false)) return [];
  return [unknownCheck(reading.doubt(place, `only some certificates of listener ${name} are usable`))];
}

/** A simulated backend asks for no certificate, so only the reference is judged. */
export function reviewBackendCertificate(reading: Reading, gateway: Gateway): void {
  const reference = gateway.body.spec.tls?.backend?.clientCertificateRef;
  const place = gateway.at('spec', 'tls', 'backend', 'clientCertificateRef');
  if (reference) isUsable(reading, place, reference, 'backend-certificate-unusable');
}

function isUsable(
  reading: Reading,
  place: Place,
  reference: Reference,
  code: 'listener-certificate-unusable' | 'backend-certificate-unusable',
): boolean {
  const namespace = namespaceOf(reference, place.resource);
  const unusable = (why: string) => {
    reading.report(code, place, `${reference.kind} ${namespace}/${reference.name} ${why}`);
    return false;
  };

  if (reference.group !== '' || reference.kind !== 'Secret') return unusable('is not a Secret');
  const secret =
    reading.lookups.grants.permit(place, reference) && reading.cluster.secret(namespace, reference.name, place);
  if (!secret) return false;
  if (!secret.data) return true;
  if (parseCertificates(secret.data.get('tls.crt')).length === 0) return unusable('has no certificate in tls.crt');
  return secret.data.has('tls.key') || unusable('has no tls.key');
}

function clientChecks(reading: Reading, { gateway: { resource }, spec }: AttachedListener): HandshakeCheck[] {
  const frontend = resource.body.spec.tls?.frontend;
  const index = frontend?.perPort?.findIndex(({ port }) => port === spec.port) ?? -1;
  const { validation } = frontend?.perPort?.[index]?.tls ?? frontend?.default ?? {};
  if (!validation) return [];

  const place = resource.at(
    'spec',
    'tls',
    'frontend',
    ...(index < 0 ? ['default'] : ['perPort', index, 'tls']),
    'validation',
  );
  const isOptional = validation.mode === 'AllowInsecureFallback';
  if (isOptional) reading.report('client-certificate-optional', place.at('mode'), 'the mode is AllowInsecureFallback');
  const lack =
    reading.lack('clientValidation', place) ?? (isOptional ? reading.lack('insecureFallback', place) : undefined);
  if (lack) return [unknownCheck(lack)];

  const { cluster, lookups } = reading;
  const authorities = authoritiesAt(
    cluster,
    lookups.grants,
    place.at('caCertificateRefs'),
    validation.caCertificateRefs,
  );
  const { certificates, isIncomplete } = authorities;
  if (certificates.length === 0 && !isIncomplete)
    return [failingCheck('no authority for client certificates resolves')];
  if (isOptional) return [];

  const doubt =
    isIncomplete && reading.doubt(place, 'an authority for client certificates that is in no ConfigMap here');
  const refusal = (exchange: Exchange) => {
    if (!exchange.tls?.clientCertPem) return 'the client sent no certificate';
    if (verifiedClient(exchange, certificates)) return undefined;
    if (doubt) exchange.cannotModel(doubt);
    return "the client's certificate is out of date, or is not from a trusted authority";
  };
  return [{ settings: certificates.map(({ fingerprint256 }) => fingerprint256), refusal }];
}
