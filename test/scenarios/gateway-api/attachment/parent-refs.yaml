name: each parentRef is judged alone, by its section, its port and the kinds allowed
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
        - { name: alt, protocol: HTTP, port: 8080 }
        - { name: grpc, protocol: HTTP, port: 9090, allowedRoutes: { kinds: [{ kind: GRPCRoute }] } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge, sectionName: http, port: 8080 }, { name: edge, sectionName: alt }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: all }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/all' } }]
          backendRefs: [{ name: all, port: 80 }]
backends:
  default/web: {}
  default/all: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com:8080' }
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/all' }
    expect: { backend: default/all }
  - request: { url: 'http://shop.example.com:9090/all' }
    expect: { status: 404 }
