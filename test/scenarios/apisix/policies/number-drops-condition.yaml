name: 'a condition with a number is dropped, and the others stay'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web }]
      vars: [[arg_v, '>', 5], [http_x_env, '==', test]]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/?v=1', headers: { x-env: test } }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/?v=9' }
    expect: { status: 404 }
