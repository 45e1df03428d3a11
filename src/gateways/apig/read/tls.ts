import { X509Certificate } from 'node:crypto';
import {
  negotiateVersion,
  parseCertificates,
  TLS_VERSIONS,
  TlsVersion,
  verifiedClient,
} from '../../../proxy/certificates';
import { Exchange } from '../../../proxy/exchange';
import { coversHost, HostIndex } from '../../../proxy/host-index';
import { REFUSED, Reply } from '../../../proxy/messages';
import { Probe } from '../../../proxy/probe';
import { CIPHERS } from '../resources/annotations';
import { Annotations } from './annotations';
import { Host } from './hosts';

/** How one host shakes hands. */
export interface TlsServer {
  readonly lowest: TlsVersion;
  readonly highest: TlsVersion;
  /** Empty for the defaults. */
  readonly ciphers: readonly string[];
  /** Present if clients need a certificate. The authorities are absent if the Secret's content is not known. */
  readonly clientCa?: { readonly secret: string; readonly authorities?: readonly X509Certificate[] };
}

const MISDIRECTED: Reply = { status: 421 };

export function tlsServerOf({ certificate }: Host, annotations: Annotations | undefined): TlsServer | undefined {
  if (!certificate) {
    if (annotations?.isOn('auth-tls-secret')) {
      annotations.report(
        'apig-lost-protection',
        'auth-tls-secret',
        'auth-tls-secret does nothing on a host without TLS',
      );
    }
    return undefined;
  }
  if (!annotations) return { lowest: 'TLSv1.0', highest: 'TLSv1.3', ciphers: [] };
  return {
    lowest: annotations.text('tls-min-protocol-version') as TlsVersion,
    highest: annotations.text('tls-max-protocol-version') as TlsVersion,
    ciphers: annotations.once(ciphersOf),
    clientCa: clientCaOf(annotations, certificate.annotations.ingress.namespace, certificate.secretName),
  };
}

function ciphersOf(annotations: Annotations): string[] {
  const names = annotations.isOn('ssl-cipher') ? annotations.text('ssl-cipher')!.split(':') : [];
  const unknown = names.filter((name) => !CIPHERS.includes(name));
  if (unknown.length > 0) {
    const outcome = unknown.length === names.length ? 'the defaults apply' : 'they are dropped';
    const message = `ssl-cipher takes known names with colons between them, not "${unknown.join(':')}": ${outcome}`;
    annotations.report('apig-unreadable-value', 'ssl-cipher', message);
  }
  return names.filter((name) => CIPHERS.includes(name));
}

function clientCaOf(annotations: Annotations, namespace: string, certificateName: string): TlsServer['clientCa'] {
  const reference = annotations.reference('auth-tls-secret');
  if (!reference) return undefined;
  if (reference.namespace !== namespace || ![certificateName, `${certificateName}-cacert`].includes(reference.name)) {
    const message = `clients need no certificate, since the Secret is not ${namespace}/${certificateName}-cacert`;
    annotations.report('apig-lost-protection', 'auth-tls-secret', message);
    return undefined;
  }
  const secret = `${namespace}/${reference.name}`;
  const data = annotations.cluster.secret(namespace, reference.name)?.data;
  if (!data) annotations.notModelled('auth-tls-secret', `the CA in Secret ${secret} is not known`);
  return { secret, authorities: data && parseCertificates(data.get('ca.crt') ?? data.get('cacert')) };
}

/** Port 443 of an instance. */
export class TlsPort {
  private readonly index: HostIndex<readonly [string, TlsServer]>;

  constructor(public readonly servers: ReadonlyMap<string, TlsServer>) {
    this.index = new HostIndex([...servers].map((entry) => [entry[0], entry]));
  }

  public get settings(): unknown {
    const described = [...this.servers].map(([host, { clientCa, ...server }]) => {
      const clientCas = clientCa && (clientCa.authorities?.map(({ fingerprint256 }) => fingerprint256) ?? 'unknown');
      return [host, { ...server, clientCas }];
    });
    return Object.fromEntries(described);
  }

  public probes(): Probe[] {
    return TLS_VERSIONS.map((version) => ({ tls: { version } }));
  }

  /** Undefined if the request may go on to be routed. */
  public refusal(exchange: Exchange): Reply | undefined {
    const problem = handshakeProblem(exchange, this.index.covering(exchange.sni)[0]?.[1]);
    if (problem) {
      exchange.trace?.note(`the TLS handshake failed: ${problem}`);
      return REFUSED;
    }
    const [host, server] = this.index.covering(exchange.routingHost)[0] ?? [];
    return server?.clientCa && !coversHost(host, exchange.sni) ? MISDIRECTED : undefined;
  }
}

function handshakeProblem(exchange: Exchange, server: TlsServer | undefined): string | undefined {
  if (!server) return `there is no certificate for ${exchange.sni || 'a client without SNI'}`;
  const { lowest, highest, ciphers, clientCa } = server;
  const version = negotiateVersion(exchange, lowest, highest);
  if (!version) return `the host takes only ${lowest} to ${highest}`;
  // Only the suites that end in SHA are older than TLS 1.2.
  if (version < 'TLSv1.2' && ciphers.length > 0 && !ciphers.some((name) => name.endsWith('-SHA'))) {
    return `no cipher of the host works with ${version}`;
  }
  if (!clientCa) return undefined;
  if (!exchange.tls?.clientCertPem) return 'the host asks for a client certificate';
  if (!clientCa.authorities) exchange.cannotModel(`the CA in Secret ${clientCa.secret} is not known`);
  return verifiedClient(exchange, clientCa.authorities ?? [])
    ? undefined
    : `the client certificate is not from ${clientCa.secret}`;
}
