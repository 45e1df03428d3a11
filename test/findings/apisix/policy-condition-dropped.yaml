gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec: { targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }], vars: [[arg_v, '>', 5]] }
fixed:
  - *httproute
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec: { targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }], vars: [[arg_v, '>', '5']] }
