const apiVersion = 'gateway.networking.k8s.io/v1';

/** A Gateway with one HTTP listener. */
export function gateway(name = 'edge') {
  const listeners = [{ name: 'http', protocol: 'HTTP', port: 80 }];
  return { apiVersion, kind: 'Gateway', metadata: { name }, spec: { gatewayClassName: 'any', listeners } };
}

export function service(name: string) {
  return { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { ports: [{ port: 80 }] } };
}

/** An HTTPRoute for `shop.example.com` on that Gateway. */
export function httpRoute(name: string, rules: object[], annotations = {}) {
  const spec = { parentRefs: [{ name: 'edge' }], hostnames: ['shop.example.com'], rules };
  return { apiVersion, kind: 'HTTPRoute', metadata: { name, annotations }, spec };
}

/** A rule from a path prefix to a Service. */
export function rule(prefix: string, backend: string, more = {}) {
  return { matches: [{ path: { value: prefix } }], backendRefs: [{ name: backend, port: 80 }], ...more };
}

/** `/api` is stripped and goes to `api`; all else is split between `web` and `canary`, unless a header picks. */
export function shop() {
  const strip = { type: 'URLRewrite', urlRewrite: { path: { type: 'ReplacePrefixMatch', replacePrefixMatch: '/' } } };
  const split = [{ name: 'web', port: 80, weight: 90 }, { name: 'canary', port: 80, weight: 10 }];
  return [
    gateway(),
    ...['api', 'web', 'canary'].map(service),
    httpRoute('api', [rule('/api', 'api', { filters: [strip] })]),
    httpRoute('web', [
      rule('/', 'web', { backendRefs: split }),
      rule('/', 'canary', { matches: [{ headers: [{ name: 'x-canary', value: 'always' }] }] }),
    ]),
  ];
}
