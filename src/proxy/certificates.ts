import { X509Certificate } from 'node:crypto';
import type { Exchange } from './exchange';

export const TLS_VERSIONS = ['TLSv1.0', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'] as const;
export type TlsVersion = (typeof TLS_VERSIONS)[number];

/** The highest version that both sides speak, if there is one. */
export function negotiateVersion({ tls }: Exchange, lowest: TlsVersion, highest: TlsVersion): TlsVersion | undefined {
  const offered = tls?.version ? [tls.version] : ['TLSv1.3', 'TLSv1.2'];
  return offered.find((version): version is TlsVersion => lowest <= version && version <= highest);
}

/** The certificates in a PEM text, leaf first. Empty if there is none, or if one is malformed. */
export function parseCertificates(pem: string | undefined): X509Certificate[] {
  const blocks = pem?.match(/-----BEGIN CERTIFICATE-----[^-]*-----END CERTIFICATE-----/g) ?? [];
  try {
    return blocks.map((block) => new X509Certificate(block));
  } catch {
    return [];
  }
}

export function dnsNamesOf(certificate: X509Certificate): string[] {
  return [...(certificate.subjectAltName ?? '').matchAll(/DNS:([^,\s]+)/g)].map(([, name]) => name.toLowerCase());
}

/** The client's certificate, if it sent one that is in date and leads, through those sent with it, to an authority. */
export function verifiedClient(
  exchange: Exchange,
  authorities: readonly X509Certificate[],
  maxIntermediates = Infinity,
): X509Certificate | undefined {
  if (exchange.runtime.options.trustsClients) return authorities[0];
  const inDate = ({ validFrom, validTo }: X509Certificate) =>
    Date.parse(validFrom) <= exchange.now && exchange.now <= Date.parse(validTo);
  const signed = (certificate: X509Certificate, issuer: X509Certificate) =>
    inDate(certificate) && inDate(issuer) && certificate.checkIssued(issuer) && certificate.verify(issuer.publicKey);

  const sent = parseCertificates(exchange.tls?.clientCertPem).slice(0, maxIntermediates + 1);
  for (const [index, certificate] of sent.entries()) {
    if (authorities.some((authority) => signed(certificate, authority))) return sent[0];
    const next = sent[index + 1];
    if (!next?.ca || !signed(certificate, next)) break;
  }
  return undefined;
}
