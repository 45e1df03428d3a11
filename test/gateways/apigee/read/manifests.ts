import { Simulator } from '../../../../src/simulator/simulator';

export const ORDERS = 'http://api.example.com/orders';
export const BODY_EVENTS = ['REQUEST_HEADERS', 'REQUEST_BODY', 'RESPONSE_HEADERS', 'RESPONSE_BODY'];
export const BACKENDS = { 'default/orders': {} };

export function object(kind: string, name: string, spec: object, apiVersion = 'apim.googleapis.com/v1'): any {
  return { apiVersion, kind, metadata: { name }, spec };
}

export function gateway(gatewayClassName = 'gke-l7-global-external-managed') {
  const listeners = [{ name: 'http', protocol: 'HTTP', port: 80 }];
  return object('Gateway', 'public', { gatewayClassName, listeners }, 'gateway.networking.k8s.io/v1');
}

export function route(name = 'orders', host = 'api.example.com', prefix = '/', rule = {}) {
  const rules = [{ matches: [{ path: { value: prefix } }], backendRefs: [{ name: 'orders', port: 80 }], ...rule }];
  const spec = { parentRefs: [{ name: 'public' }], hostnames: [host], rules };
  return object('HTTPRoute', name, spec, 'gateway.networking.k8s.io/v1');
}

export function extension(spec = {}) {
  const defaults = { location: 'global', failOpen: false, timeout: '1s', defaultSecurityEnabled: false };
  return object('APIMExtensionPolicy', 'edge', {
    targetRef: { kind: 'Gateway', name: 'public' },
    ...defaults,
    ...spec,
  });
}

export function product(name: string, paths: string[]) {
  const enforcementRefs = [{ kind: 'APIMExtensionPolicy', name: 'edge' }];
  const quota = { limit: 100, interval: 1, timeUnit: 'day' };
  const restOperations = paths.map((path) => ({ path, methods: ['GET'] }));
  return [
    object('APIProduct', name, { approvalType: 'auto', displayName: name, description: name, enforcementRefs }),
    object('APIOperationSet', name, { apiProductRefs: [{ kind: 'APIProduct', name }], quota, restOperations }),
  ];
}

export const script = (source: string, name = 'script') => object('Javascript', name, { source, timeLimit: 200 });

export const spikeArrest = (name: string, value = '1pm') =>
  object('SpikeArrest', name, { peakMessageRate: { value }, useEffectiveCount: true });

export const step = (policy: any, condition?: string) => ({ kind: policy.kind, name: policy.metadata.name, condition });

/** The policies, a template of these sections, a rule that allows them, and the binding. */
export function template(policies: any[], templates: object[] = [section('REQUEST', policies)]) {
  const targetRef = { kind: 'APIMExtensionPolicy', name: 'edge' };
  return [
    ...policies,
    object('ApimTemplateRule', 'rules', { allowList: [...new Set(policies.map(({ kind }) => kind))] }),
    object('ApimTemplate', 'template', { apimTemplateRule: { kind: 'ApimTemplateRule', name: 'rules' }, templates }),
    object('ApigeeGatewayPolicy', 'binding', { ref: { kind: 'ApimTemplate', name: 'template' }, targetRef }),
  ];
}

export function section(mode: string, policies: any[], condition?: string) {
  return { mode, flows: [{ name: 'preflow', policies: policies.map((policy) => step(policy, condition)) }] };
}

/** The objects, with a Gateway and a route to `orders`. */
export function simulate(objects: unknown[], options = {}) {
  return Simulator.fromManifests([gateway(), route(), ...objects], { backends: BACKENDS, ...options });
}
