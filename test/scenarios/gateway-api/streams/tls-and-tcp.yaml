name: TLSRoutes rank by SNI, and the oldest TCPRoute gets everything
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: tls, protocol: TLS, port: 443, tls: { mode: Passthrough } }
        - { name: db, protocol: TCP, port: 5432 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TLSRoute
    metadata: { name: a }
    spec:
      parentRefs: [{ name: edge }]
      hostnames: ['*.example.com']
      rules:
        - backendRefs: [{ name: wild, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TLSRoute
    metadata: { name: b }
    spec:
      parentRefs: [{ name: edge }]
      hostnames: [db.example.com]
      rules:
        - backendRefs: [{ name: exact, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: a }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: new, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: b, creationTimestamp: '2029-01-01T00:00:00Z' }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: old, port: 80 }]
backends:
  default/wild: {}
  default/exact: {}
  default/new: {}
  default/old: {}
steps:
  - request: { url: 'tls://db.example.com' }
    expect: { backend: default/exact }
  - request: { url: 'tls://192.0.2.1', tls: { sni: a.example.com } }
    expect: { backend: default/wild }
  - request: { url: 'tls://example.org' }
    expect: { status: 0 }
  - request: { url: 'tcp://192.0.2.1:5432' }
    repeat: 5
    expect: { backend: default/old }
