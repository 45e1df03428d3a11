import { ApiObject } from 'cdk8s';
import type { ISecret } from 'cdk8s-plus-28';
import { Construct, IConstruct } from 'constructs';
import { dnsLabel, ensure, hostName, portNumber } from './arguments';
import { Balancing } from './balancing';
import { IExtension } from './extension';
import { HEALTH_CHECK, HealthCheck, healthCheckIntent } from './health-check';
import { BackendIntent, BackendSettings, HostTarget, ServiceTarget } from './intent';
import { secretIntent } from './secret';
import { checkProps, EXTENSIONS, Fields, instanceOf, memberOf, NUMBER, SECRET, TEXT } from './shapes';

/** What the gateway speaks to a backend. */
export enum BackendProtocol {
  /** HTTP/1.1. */
  HTTP = 'HTTP',
  /** HTTP/1.1 over TLS. */
  HTTPS = 'HTTPS',
  /** HTTP/2 without TLS. */
  HTTP2 = 'HTTP2',
  /** gRPC without TLS. */
  GRPC = 'GRPC',
  /** gRPC over TLS. */
  GRPCS = 'GRPCS',
}

/** How a backend is called. State these once: they hold for every route that leads to the same Service and port. */
export interface BackendOptions {
  /**
   * What the gateway speaks to it.
   * @default - HTTP; for an external host on port 443, HTTPS
   */
  readonly protocol?: BackendProtocol;
  /**
   * The name that the gateway sends in the TLS handshake.
   * @default - the gateway's own choice
   */
  readonly serverName?: string;
  /**
   * A TLS Secret with the certificate that the gateway presents.
   * @default - none is presented
   */
  readonly clientCertificate?: ISecret;
  /**
   * How requests are spread over its pods.
   * @default Balancing.roundRobin()
   */
  readonly balancing?: Balancing;
  /**
   * A probe that the gateway sends to each pod.
   * @default - none on APIG and APISIX; GKE sends `GET /` and wants 200
   */
  readonly healthCheck?: HealthCheck;
  /**
   * Settings that only one kind of gateway has.
   * @default - none
   */
  readonly extensions?: IExtension[];
}

/** Options of `Backend.fromService`. */
export interface ServiceBackendOptions extends BackendOptions {
  /**
   * One of the Service's ports.
   * @default - its only port
   */
  readonly port?: number;
  /**
   * The name of one of the Service's ports, in place of `port`.
   * @default - `port` says
   */
  readonly portName?: string;
}

/** Options of `Backend.fromServiceName`. */
export interface NamedBackendOptions extends BackendOptions {
  /**
   * The Service's namespace.
   * @default - the namespace of the route
   */
  readonly namespace?: string;
}

const BACKEND_FIELDS: Fields<BackendOptions> = {
  protocol: memberOf('BackendProtocol', BackendProtocol),
  serverName: TEXT,
  clientCertificate: SECRET,
  balancing: instanceOf(Balancing, 'a Balancing, such as Balancing.leastConnections()'),
  healthCheck: HEALTH_CHECK,
  extensions: EXTENSIONS,
};

type Target = HostTarget | (Omit<ServiceTarget, 'namespace'> & { readonly namespace?: string });

/** Where requests go. */
export class Backend {
  /** A Service of this app: from any version of cdk8s-plus, or a plain `ApiObject`. */
  public static fromService(service: IConstruct, options: ServiceBackendOptions = {}): Backend {
    ensure(Construct.isConstruct(service), 'Backend.fromService takes a Service: for a name, use fromServiceName');
    checkProps(options, { port: NUMBER, portName: TEXT, ...BACKEND_FIELDS });
    const object = ApiObject.of(service);
    ensure(object.kind === 'Service', `${service.node.path} must be a Service, but is a ${object.kind}`);
    const namespace = object.metadata.namespace ?? 'default';
    const port = choosePort(service, object, options);
    return new Backend({ kind: 'service', name: object.name, namespace, port, isExternal: false }, options);
  }

  /** A Service that is made elsewhere. */
  public static fromServiceName(name: string, port: number, options: NamedBackendOptions = {}): Backend {
    checkProps(options, { namespace: TEXT, ...BACKEND_FIELDS });
    const target = {
      name: dnsLabel("a Service's name", name),
      namespace: options.namespace && dnsLabel('namespace', options.namespace),
      port: portNumber("a Service's port", port),
    };
    return new Backend({ kind: 'service', ...target, isExternal: true }, options);
  }

  /** A host outside the cluster. It gets its own name as the Host header. */
  public static fromHost(host: string, port: number, options: BackendOptions = {}): Backend {
    checkProps(options, BACKEND_FIELDS);
    const target = { name: hostName('an external host', host), port: portNumber("an external host's port", port) };
    const protocol = options.protocol ?? (port === 443 ? BackendProtocol.HTTPS : undefined);
    return new Backend({ kind: 'host', ...target }, { ...options, protocol });
  }

  private readonly stated?: BackendSettings;

  private constructor(
    private readonly target: Target,
    options: BackendOptions,
  ) {
    const settings = settingsOf(options);
    this.stated = Object.values(settings).some(Boolean) ? settings : undefined;
  }

  /** @internal */
  public get _namespace(): string | undefined {
    return this.target.kind === 'service' ? this.target.namespace : undefined;
  }

  /** @internal */
  public _bind(routeNamespace: string): BackendIntent {
    const { target, stated } = this;
    return {
      target: target.kind === 'host' ? target : { ...target, namespace: target.namespace ?? routeNamespace },
      stated,
    };
  }
}

export const BACKEND = instanceOf(Backend, 'a Backend, such as Backend.fromService(service)');

/** Such as `shop/web:80` or `api.example.com:443`. Backends with one key are the same backend. */
export function backendKey({ target }: BackendIntent): string {
  return `${target.kind === 'service' ? `${target.namespace}/` : ''}${target.name}:${target.port}`;
}

function choosePort(service: IConstruct, object: ApiObject, { port: wanted, portName }: ServiceBackendOptions): number {
  // cdk8s-plus lists the ports; asking it spares serializing the Service.
  const declared: { port: number; name?: string }[] =
    Reflect.get(service, 'ports') ?? object.toJson().spec?.ports ?? [];
  if (portName !== undefined) {
    ensure(wanted === undefined, 'give port or portName, not both');
    const named = declared.find(({ name }) => name === portName);
    const names = declared.flatMap(({ name }) => name ?? []).join(', ') || 'none';
    ensure(named, `Service ${service.node.path} has no port named ${portName}. Its ports' names: ${names}`);
    return named.port;
  }
  const ports = [...new Set(declared.map(({ port }) => port))];
  const has = `Service ${service.node.path} has ${ports.length > 0 ? `the ports ${ports.join(', ')}` : 'no port'}`;
  if (wanted === undefined) {
    ensure(
      ports.length === 1,
      `${has}: ${ports.length > 0 ? 'pick one with `port` or `portName`' : 'give it one first'}`,
    );
  } else {
    ensure(ports.includes(wanted), `${has}, so \`port\` cannot be ${wanted}`);
  }
  return wanted ?? ports[0];
}

function settingsOf(options: BackendOptions): BackendSettings {
  const { protocol, serverName, clientCertificate, balancing, healthCheck, extensions } = options;
  const usesTls = protocol === BackendProtocol.HTTPS || protocol === BackendProtocol.GRPCS;
  ensure(
    usesTls || !(serverName || clientCertificate),
    'serverName and clientCertificate need the protocol HTTPS or GRPCS',
  );
  return {
    protocol,
    serverName: serverName && hostName('serverName', serverName),
    clientCertificate: clientCertificate && secretIntent(clientCertificate),
    balancing: balancing?._intent,
    healthCheck: healthCheck && healthCheckIntent(healthCheck),
    extensions: extensions?.length ? extensions : undefined,
  };
}
