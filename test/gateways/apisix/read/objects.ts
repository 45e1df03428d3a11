import { Check } from '../../../../src/analysis/check/check';
import { Simulator } from '../../../../src/simulator/simulator';

export function object(apiVersion: string, kind: string, name: string, spec: object, metadata = {}) {
  return { apiVersion, kind, metadata: { name, ...metadata }, spec };
}

export const v2 = (kind: string, name: string, spec: object, metadata = {}) =>
  object('apisix.apache.org/v2', kind, name, { ingressClassName: 'apisix', ...spec }, metadata);

export const v1alpha1 = (kind: string, name: string, spec: object) =>
  object('apisix.apache.org/v1alpha1', kind, name, spec);

export const backend = (serviceName: string, more = {}) => ({ serviceName, servicePort: 80, ...more });

/** An ApisixRoute that leads `/NAME` to Service `web`. */
export const route = (name: string, rule = {}, metadata = {}) =>
  v2('ApisixRoute', name, {
    http: [{ name: 'only', match: { paths: [`/${name}`] }, backends: [backend('web')], ...rule }],
  }, metadata);

export const gatewayRoute = (kind: string, name: string, services: string[], spec = {}) =>
  object('gateway.networking.k8s.io/v1', kind, name, {
    parentRefs: [{ name: 'edge' }],
    rules: [{ backendRefs: services.map((service) => ({ name: service, port: 80 })) }],
    ...spec,
  });

export function ingress(annotations: Record<string, string>) {
  const paths = [{ path: '/shop', pathType: 'Prefix', backend: { service: { name: 'web', port: { number: 80 } } } }];
  const spec = { ingressClassName: 'apisix', rules: [{ http: { paths } }] };
  return object('networking.k8s.io/v1', 'Ingress', 'shop', spec, { annotations });
}

const WORLD = { gateway: 'apisix', external: ['Service/web', 'Service/next', 'Gateway/edge'] };

export function read(objects: object[], options = {}) {
  const world = { ...WORLD, ...options };
  const { findings } = Check.fromManifests(objects, world);
  return {
    findings,
    codes: findings.map(({ code }) => code),
    send: (path: string) => Simulator.fromManifests(objects, world).send({ url: `http://shop.example.com${path}` }),
  };
}
