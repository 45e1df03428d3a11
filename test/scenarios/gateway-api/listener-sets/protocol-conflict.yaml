name: a set's TCP listener that loses its port does not take the set's HTTP listener with it
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: shop, protocol: HTTP, port: 80, hostname: shop.example.com }
      allowedListeners: { namespaces: { from: Same } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ListenerSet
    metadata: { name: team }
    spec:
      parentRef: { name: edge }
      listeners:
        - { name: blog, protocol: HTTP, port: 80, hostname: blog.example.com }
        - { name: raw, protocol: TCP, port: 80 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }, { kind: ListenerSet, name: team }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: raw }
    spec:
      parentRefs: [{ kind: ListenerSet, name: team }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
steps:
  - request: { url: 'http://shop.example.com' }
    expect: { backend: default/web }
  - request: { url: 'http://blog.example.com' }
    expect: { backend: default/web }
  - request: { url: 'tcp://blog.example.com:80' }
    expect: { status: 0 }
