import { Diff, DiffSide } from '../../../src';

export const N = 'nginx.ingress.kubernetes.io/';
export const H = 'higress.ingress.kubernetes.io/';

interface IngressParts {
  host?: string;
  path?: string;
  pathType?: string;
  service?: string;
  annotations?: Record<string, string>;
  tls?: string;
}

export function ingress(name: string, parts: IngressParts = {}): any {
  const { host = 'shop.test', path = '/', pathType = 'Prefix', service = name, annotations, tls } = parts;
  const backend = { service: { name: service, port: { number: 80 } } };
  return {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name, annotations },
    spec: {
      ingressClassName: 'apig',
      rules: [{ host, http: { paths: [{ path, pathType, backend }] } }],
      tls: tls ? [{ hosts: [host], secretName: tls }] : undefined,
    },
  };
}

/** The Ingress `web` with these annotations, alone. */
export function web(annotations?: Record<string, string>, parts: IngressParts = {}): any[] {
  return [ingress('web', { annotations, ...parts })];
}

export function secret(name: string, stringData: Record<string, string>): any {
  return { apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData };
}

export function gatewayWith(...rules: object[]): any[] {
  const apiVersion = 'gateway.networking.k8s.io/v1';
  const listeners = [{ name: 'http', protocol: 'HTTP', port: 80 }];
  return [
    { apiVersion, kind: 'Gateway', metadata: { name: 'edge' }, spec: { gatewayClassName: 'any', listeners } },
    {
      apiVersion,
      kind: 'HTTPRoute',
      metadata: { name: 'web' },
      spec: { parentRefs: [{ name: 'edge' }], hostnames: ['shop.test'], rules },
    },
  ];
}

export function to(name: string, weight?: number) {
  return { name, port: 80, weight };
}

/** Every Service exists. */
export function diff(before: any[], after: any[], options: object = {}): Diff {
  return Diff.between(DiffSide.fromManifests(before), DiffSide.fromManifests(after), {
    external: ['Service/*'],
    ...options,
  });
}

export function summaries(before: any[], after: any[], options?: object): string[] {
  return diff(before, after, options).changes.map(({ kind, summary }) => `${kind}: ${summary}`);
}
