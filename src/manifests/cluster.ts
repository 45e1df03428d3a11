import { entryOf } from '../proxy/collections';
import { lazy } from '../proxy/lazy';
import { Endpoint } from '../proxy/upstream';
import { CERTIFICATE, SECRET, SERVICE } from './core-kinds';
import { Document } from './document';
import { externalObjects } from './external';
import { COMMON_FINDINGS } from './findings';
import { ObjectStore } from './object-store';
import { Place } from './resource';
import { BackendState, Service, ServicePort } from './service';

/** What is true of the cluster beyond its manifests. `ReaderOptions` adds what is true of each gateway. */
export interface ClusterOptions {
  /** By `namespace/name` or external host. A Service named here exists. */
  readonly backends?: Readonly<Record<string, BackendState>>;
  /** Stand-ins for Secrets, by `namespace/name`. */
  readonly secrets?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Objects that are made elsewhere, as `Kind/namespace/name`. */
  readonly external?: readonly string[];
  /** Ingress classes to treat as the gateway's own, to see what a move from another controller would do. */
  readonly ingressClasses?: readonly string[];
}

export interface Secret {
  /** `namespace/name`. */
  readonly key: string;
  /** Decoded. Absent for a Secret that is only known to exist: what depends on its values is not modelled. */
  readonly data?: ReadonlyMap<string, string>;
}

const SERVICE_HOST = /^([^.]+)\.([^.]+)\.svc(?:\.cluster\.local\.?)?$/;

/** All that a reader may know: the manifests, and the Services and Secrets around them. */
export class Cluster extends ObjectStore {
  private readonly backends: Map<string, BackendState>;
  private readonly secretValues: Map<string, Readonly<Record<string, string>>>;
  private readonly services = new Map<string, Service | undefined>();
  private readonly external = lazy(() => externalObjects(this.documents, this.options.external ?? []));
  private readonly issuedSecrets = lazy(
    () => new Set(this.all(CERTIFICATE).map(({ namespace, body }) => `${namespace}/${body.spec.secretName}`)),
  );

  constructor(
    documents: readonly Document[],
    public readonly options: ClusterOptions = {},
  ) {
    super(documents);
    this.backends = new Map(Object.entries(options.backends ?? {}));
    this.secretValues = new Map(Object.entries(options.secrets ?? {}));
  }

  /** Whether an object is declared to exist outside the manifests. A cluster-scoped one has an empty namespace. */
  public isExternal(kind: string, namespace: string, name: string): boolean {
    return [`${namespace}/${name}`, `${namespace}/*`, '*/*'].some((key) => this.external().has(`${kind}/${key}`));
  }

  public service(namespace: string, name: string): Service | undefined {
    return entryOf(this.services, `${namespace}/${name}`, (key) => {
      const spec = this.get(SERVICE, namespace, name)?.body.spec;
      const exists = spec || this.backends.has(key) || this.isExternal('Service', namespace, name);
      return exists ? new Service(namespace, name, spec, this.backends.get(key)) : undefined;
    });
  }

  /** Looks up a backend for a route, and reports the Service or the port if it is missing. */
  public backend(
    place: Place,
    namespace: string,
    name: string,
    wantedPort?: number | string,
  ): { service?: Service; port?: ServicePort } {
    const service = this.service(namespace, name);
    const port = service?.port(wantedPort);
    if (!service) {
      this.report(COMMON_FINDINGS['missing-service'], place, `there is no Service ${namespace}/${name}`);
    } else if (!port && !service.externalName) {
      const ports = service.spec?.ports.map((each) => each.port).join(', ') || 'none';
      this.report(
        COMMON_FINDINGS['missing-port'],
        place,
        `Service ${service.key} has no port ${wantedPort}; it has ${ports}`,
      );
    }
    return { service, port };
  }

  /** What answers at a host name: a Service by its DNS name, or else an external host. */
  public endpointAt(host: string, port: number): Endpoint {
    const [, name, namespace] = SERVICE_HOST.exec(host) ?? [];
    if (!name) return this.externalEndpoint(host, port);
    const service = this.service(namespace, name);
    if (service?.externalName) return this.externalEndpoint(service.externalName, port);
    return service?.clusterEndpoint(port) ?? { backend: `${namespace}/${name}`, port, weight: 1, refuses: true };
  }

  /** Given the place that refers to it, reports a Secret that is missing. */
  public secret(namespace: string, name: string, place?: Place): Secret | undefined {
    const key = `${namespace}/${name}`;
    const standIn = this.secretValues.get(key);
    if (standIn) return { key, data: new Map(Object.entries(standIn)) };

    const body = this.get(SECRET, namespace, name)?.body;
    if (body) {
      const decoded = Object.entries(body.data ?? {}).map(
        ([entry, value]) => [entry, Buffer.from(value, 'base64').toString()] as const,
      );
      return { key, data: new Map([...decoded, ...Object.entries(body.stringData ?? {})]) };
    }

    if (this.isExternal('Secret', namespace, name) || this.issuedSecrets().has(key)) return { key };
    if (place) this.report(COMMON_FINDINGS['missing-secret'], place, `there is no Secret ${key}`);
    return undefined;
  }

  private externalEndpoint(host: string, port: number): Endpoint {
    return { backend: host, port, weight: 1, refuses: this.backends.get(host)?.down ?? false };
  }
}
