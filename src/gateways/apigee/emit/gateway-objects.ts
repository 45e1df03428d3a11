import { HostIntent } from '../../../constructs/intent';
import { metadataFor } from '../../../constructs/owned';
import { externalReferences, PlannedObject } from '../../../constructs/planned-object';
import { GROUP } from '../../gateway-api/resources/common';
import { GATEWAY } from '../../gateway-api/resources/gateway';
import { HTTP_ROUTE } from '../../gateway-api/resources/http-route';
import { GCP_GATEWAY_POLICY } from '../resources';
import { addGrants } from './grants';
import { HTTP_LISTENER, httpsListenerName, redirectedHosts, securedHosts } from './listeners';
import { httpOwners } from './owners';
import { hostnameLists, Series } from './series';
import { Installation, Site, unlessAtHome } from './site';

const TO_HTTPS = {
  filters: [{ type: 'RequestRedirect', requestRedirect: { scheme: 'https', statusCode: 301 } }],
} as const;

/** The Gateway, and what its hosts need. */
export class GatewayObjects {
  private readonly redirects: Series;

  constructor(
    private readonly site: Site,
    private readonly installation: Installation,
  ) {
    const { scope, sslPolicy } = installation;
    new PlannedObject(scope, 'Resource', GATEWAY, metadataFor(installation), () => this.gateway());
    if (sslPolicy) {
      const spec = { targetRef: { group: GROUP, kind: GATEWAY.kind, name: site.name }, default: { sslPolicy } };
      new PlannedObject(scope, 'Tls', GCP_GATEWAY_POLICY, metadataFor(installation, 'tls'), () => ({ spec }));
    }
    this.redirects = new Series((index) => {
      const metadata = metadataFor(installation, `to-https-${index + 1}`);
      return new PlannedObject(scope, `ToHttps${index + 1}`, HTTP_ROUTE, metadata, () => ({
        spec: {
          parentRefs: [{ name: site.name, sectionName: HTTP_LISTENER }],
          hostnames: hostnameLists(redirectedHosts(site.intents))[index],
          rules: [TO_HTTPS],
        },
      }));
    });
  }

  public addHost({ scope, host, tls }: HostIntent): void {
    if (!tls) return;
    const metadata = metadataFor(this.installation, httpsListenerName(host));
    addGrants({ scope, metadata, namespace: this.site.namespace }, GATEWAY.kind, 'Secret', [tls.certificate]);
    this.redirects.resize(hostnameLists(redirectedHosts(this.site.intents)).length);
  }

  private gateway() {
    const { className, namespace, intents } = this.site;
    const { addressName } = this.installation;
    const allowedRoutes = this.allowedRoutes();
    const secured = securedHosts(intents).map(({ host, tls }) => ({ host, secret: tls!.certificate }));
    const https = secured.map(({ host, secret }) => ({
      name: httpsListenerName(host),
      protocol: 'HTTPS',
      port: 443,
      hostname: host === '*' ? undefined : host,
      tls: { certificateRefs: [{ name: secret.name, namespace: unlessAtHome(secret.namespace, namespace) }] },
      allowedRoutes,
    }));
    return {
      spec: {
        gatewayClassName: className,
        addresses: addressName ? [{ type: 'NamedAddress', value: addressName }] : undefined,
        listeners: [{ name: HTTP_LISTENER, protocol: 'HTTP', port: 80, allowedRoutes }, ...https],
      },
      external: externalReferences(
        namespace,
        secured.map(({ secret }) => secret),
      ),
    };
  }

  /** Only namespaces that are known to have routes, so that no other can take a host over. */
  private allowedRoutes() {
    const used = httpOwners(this.site.intents).map(({ namespace }) => namespace);
    const values = [...new Set([this.site.namespace, ...this.installation.routeNamespaces, ...used])].sort();
    if (values.length === 1) return undefined;
    const selector = { matchExpressions: [{ key: 'kubernetes.io/metadata.name', operator: 'In', values }] };
    return { namespaces: { from: 'Selector' as const, selector } };
  }
}
