import { Endpoint } from '../proxy/upstream';
import { SERVICE } from './core-kinds';
import { Infer } from './schema';

export interface Pod {
  readonly name: string;
  readonly labels?: Readonly<Record<string, string>>;
  /** It is listed as an endpoint, but refuses connections. */
  readonly refuse?: boolean;
}

/** What a scenario says of a backend's pods. */
export interface BackendState {
  readonly down?: boolean;
  readonly pods?: readonly Pod[];
}

type ServiceSpec = Infer<typeof SERVICE.body>['spec'];
export type ServicePort = ServiceSpec['ports'][number];

/** A Service with its ready pods. */
export class Service {
  /** `namespace/name`. */
  public readonly key: string;
  public readonly pods: readonly Pod[];

  constructor(
    public readonly namespace: string,
    public readonly name: string,
    /** Absent for a Service that is only known to exist. It has any port number that is asked of it. */
    public readonly spec: ServiceSpec | undefined,
    state: BackendState = {},
  ) {
    this.key = `${namespace}/${name}`;
    this.pods = state.down ? [] : (state.pods ?? [{ name }]);
  }

  /** The host that an ExternalName Service stands for. */
  public get externalName(): string | undefined {
    return this.spec?.type === 'ExternalName' ? this.spec.externalName : undefined;
  }

  /** A port by number or by name, or with neither the first. One that we cannot see is taken to be 80. */
  public port(wanted?: number | string): ServicePort | undefined {
    if (!this.spec) return { port: typeof wanted === 'number' ? wanted : 80 };
    return this.spec.ports.find(({ port, name }) => wanted === undefined || wanted === port || wanted === name);
  }

  /** One endpoint for each ready pod that has all the labels. */
  public endpoints(port: number, labels: Readonly<Record<string, string>> = {}): Endpoint[] {
    const wanted = Object.entries(labels);
    const pods = this.pods.filter((pod) => wanted.every(([key, value]) => pod.labels?.[key] === value));
    return pods.map((pod) => this.endpointOf(pod, port));
  }

  public endpointOf(pod: Pod, port: number): Endpoint {
    return { backend: this.key, port, pod: pod.name, weight: 1, refuses: pod.refuse ?? false };
  }

  /** The cluster IP: a single endpoint, which refuses connections when no pod takes them. */
  public clusterEndpoint(port: number): Endpoint {
    const pod = this.pods.find(({ refuse }) => !refuse);
    return { backend: this.key, port, pod: pod?.name, weight: 1, refuses: !pod || !this.port(port) };
  }
}
