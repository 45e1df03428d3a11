import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { negotiateVersion, parseCertificates, verifiedClient } from '../../../../proxy/certificates';
import { compareText } from '../../../../proxy/collections';
import { lazy } from '../../../../proxy/lazy';
import { Pcre } from '../../../../proxy/pcre';
import type { Probe } from '../../../../proxy/probe';
import type { CertificateConfig } from './config';
import type { RequestContext } from './context';
import { withoutFinalDot } from './uri';

interface Site {
  readonly config: CertificateConfig;
  readonly authorities: () => readonly X509Certificate[];
  /** Paths that need no client certificate. With any, the handshake itself demands none. */
  readonly openPaths: readonly Pcre[];
}

/** A gateway's certificates. There is no default one. */
export class Certificates {
  private readonly sites = new Map<string, Site>();

  constructor(configs: readonly CertificateConfig[]) {
    for (const config of configs) {
      const authorities = lazy(() => parseCertificates(config.client?.ca));
      const openPaths = (config.client?.skipMtlsUriRegex ?? []).map((source) => new Pcre(source));
      for (const sni of config.snis) this.sites.set(sni.toLowerCase(), { config, authorities, openPaths });
    }
  }

  public get hosts(): string[] {
    return [...this.sites.keys()];
  }

  /** What each host demands of clients. */
  public get settings(): unknown {
    return this.hosts.sort(compareText).map((host) => [host, this.sites.get(host)!.config.client]);
  }

  public get secrets(): { host: string; secret: string }[] {
    const named = [...this.sites].filter(([, { config }]) => config.secretKey);
    return named.map(([host, { config }]) => ({ host, secret: config.secretKey! }));
  }

  public probes(): Probe[] {
    return [...new Set(this.sites.values())].flatMap(({ openPaths }) => openPaths.map((path) => ({ path })));
  }

  public demandsClientCertificate(host: string): boolean {
    return this.siteOf(host)?.config.client !== undefined;
  }

  /** Why the handshake fails, if it does. */
  public shakeHands(context: RequestContext): string | undefined {
    const { exchange } = context;
    if (!negotiateVersion(exchange, 'TLSv1.2', 'TLSv1.3')) return 'APISIX speaks only TLS 1.2 and 1.3';
    // A client sends no name for an address.
    if (exchange.sni === '' || isIP(exchange.sni)) return 'the client sent no SNI';
    const site = this.siteOf(exchange.sni);
    if (!site) return `there is no certificate for ${exchange.sni}`;

    const { client, place } = site.config;
    if (!client) return undefined;
    if (client.ca === undefined && exchange.tls?.clientCertPem) {
      exchange.cannotModel(`the unseen authority for client certificates (${place.object})`);
    }
    context.clientCertificate = verifiedClient(exchange, site.authorities(), client.depth ?? 1);
    const isLetThrough = context.clientCertificate || (site.openPaths.length > 0 && !exchange.isStream);
    return isLetThrough ? undefined : 'the client has no valid certificate';
  }

  /** Why a request is refused after a handshake that succeeded, if it is. */
  public screen({ exchange, clientCertificate }: RequestContext): string | undefined {
    const { sni, routingHost, routingPath } = exchange;
    const { config, openPaths } = this.siteOf(sni)!;
    if (config.client && !clientCertificate && !openPaths.some((path) => path.test(routingPath, exchange))) {
      return 'this path needs a valid client certificate';
    }
    const isFronted = withoutFinalDot(sni) !== routingHost && this.demandsClientCertificate(routingHost);
    return isFronted ? `${routingHost} demands client certificates, and the handshake was for ${sni}` : undefined;
  }

  /** A wildcard covers one label. */
  private siteOf(host: string): Site | undefined {
    const name = withoutFinalDot(host);
    return this.sites.get(name) ?? this.sites.get(name.replace(/^[^.]*/, '*')) ?? this.sites.get('*');
  }
}
