name: the most specific listener takes the request, even with no route
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
        - { name: wild, protocol: HTTP, port: 80, hostname: '*.example.com' }
        - { name: deep, protocol: HTTP, port: 80, hostname: '*.eu.example.com' }
        - { name: empty, protocol: HTTP, port: 80, hostname: 'shop.example.com' }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: any }
    spec:
      parentRefs: [{ name: edge, sectionName: http }]
      rules:
        - backendRefs: [{ name: any, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: wild }
    spec:
      parentRefs: [{ name: edge, sectionName: wild }]
      rules:
        - backendRefs: [{ name: wild, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: deep }
    spec:
      parentRefs: [{ name: edge, sectionName: deep }]
      rules:
        - backendRefs: [{ name: deep, port: 80 }]
backends:
  default/any: {}
  default/wild: {}
  default/deep: {}
steps:
  - request: { url: 'http://example.com' }
    expect: { backend: default/any }
  - request: { url: 'http://a.b.example.com' }
    expect: { backend: default/wild }
  - request: { url: 'http://a.eu.example.com' }
    expect: { backend: default/deep }
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 404 }
  - request: { url: 'http://example.com:8080' }
    expect: { status: 0 }
  - request: { url: 'https://example.com' }
    expect: { status: 0 }
  - request: { url: 'http://192.0.2.1', headers: { host: "A.Example.com:8080" } }
    expect: { backend: default/wild, upstream: { host: "A.Example.com:8080" } }
