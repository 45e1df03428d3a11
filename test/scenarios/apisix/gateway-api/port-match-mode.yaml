name: the explicit port match mode ties a route to its listener
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
apisix: { listenerPortMatchMode: explicit }
manifests:
  - '../_wiring.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: tcp, protocol: TCP, port: 5432 }, { name: cache, protocol: TCP, port: 6379 }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge, sectionName: tcp }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: cache }
    spec: { parentRefs: [{ name: edge, sectionName: cache }], rules: [{ backendRefs: [{ name: next, port: 80 }] }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: 'tcp://shop.example.com:5432' }
    expect: { backend: default/web }
  - request: { url: 'tcp://shop.example.com:6379' }
    expect: { backend: default/next }
  - request: { url: 'tcp://shop.example.com:7000' }
    expect: { status: 0 }
