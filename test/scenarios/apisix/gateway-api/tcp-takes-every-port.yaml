name: by default a TCPRoute takes every stream port
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
backends: { default/web: {} }
steps:
  - request: { url: 'tcp://shop.example.com:7000' }
    expect: { backend: default/web }
