name: a policy makes its HTTPRoute lose to one without
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: plain }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: next, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }]
      priority: 100
      vars: [[http_x_env, '==', test]]
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: 'http://shop.example.com/', headers: { x-env: test } }
    expect: { backend: default/next }
