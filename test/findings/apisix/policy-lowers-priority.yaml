gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - &httproute-2
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: plain }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }]
      vars: [[http_x_env, '==', test]]
      priority: 100
fixed:
  - *httproute
  - *httproute-2
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }]
      vars: [[http_x_env, '==', test]]
      priority: 5000
