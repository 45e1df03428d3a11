name: only the oldest L4RoutePolicy counts
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: L4RoutePolicy
    metadata: { name: a, creationTimestamp: '2025-02-01T00:00:00Z' }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: TCPRoute, name: web }]
      plugins: [{ name: ip-restriction, config: { whitelist: ['10.0.0.1'] } }]
  - apiVersion: apisix.apache.org/v1alpha1
    kind: L4RoutePolicy
    metadata: { name: b, creationTimestamp: '2025-01-01T00:00:00Z' }
    spec:
      targetRefs: [{ group: gateway.networking.k8s.io, kind: TCPRoute, name: web }]
      plugins: [{ name: ip-restriction, config: { whitelist: ['10.0.0.2'] } }]
backends: { default/web: {} }
steps:
  - request: { url: 'tcp://shop.example.com:5432', clientIp: '10.0.0.1' }
    expect: { status: 0 }
  - request: { url: 'tcp://shop.example.com:5432', clientIp: '10.0.0.2' }
    expect: { status: 200 }
