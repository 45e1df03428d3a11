name: the host outranks the path, and falls through to less specific ones
source: { basis: docs, ref: Gateway API v1.6.1, note: 'Falling through is our choice.' }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: exact }
    spec:
      parentRefs: [{ name: edge }]
      hostnames: [shop.example.com]
      rules:
        - matches: [{ path: { value: '/a' } }]
          backendRefs: [{ name: exact, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: wild }
    spec:
      parentRefs: [{ name: edge }]
      hostnames: ['*.example.com']
      rules:
        - matches: [{ path: { value: '/a/b' } }, { path: { value: '/c' } }]
          backendRefs: [{ name: wild, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: any }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: any, port: 80 }]
backends:
  default/exact: {}
  default/wild: {}
  default/any: {}
steps:
  - request: { url: 'http://shop.example.com/a/b' }
    expect: { backend: default/exact }
  - request: { url: 'http://shop.example.com/c' }
    expect: { backend: default/wild }
  - request: { url: 'http://shop.example.com/d' }
    expect: { backend: default/any }
  - request: { url: 'http://example.com/c' }
    expect: { backend: default/any }
