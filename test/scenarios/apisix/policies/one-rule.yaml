name: 'a sectionName picks one of an HTTPRoute''s rules'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - { backendRefs: [{ name: web, port: 80 }], name: a, matches: [{ path: { type: PathPrefix, value: /a } }] }
        - { backendRefs: [{ name: web, port: 80 }], name: b, matches: [{ path: { type: PathPrefix, value: /b } }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: HTTPRoutePolicy
    metadata: { name: policy }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, name: web, sectionName: a }]
      vars: [[http_x_env, '==', test]]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/a' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/a', headers: { x-env: test } }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/b' }
    expect: { status: 200 }
