name: 'a GRPCRoute matches by path, on its own hosts and its listener''s'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: http, protocol: HTTP, port: 80, hostname: '*.example.com' }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: GRPCRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      hostnames: [shop.example.com]
      rules:
        - { backendRefs: [{ name: web, port: 80 }], matches: [{ method: { service: shop.Cart } }] }
        - { backendRefs: [{ name: next, port: 80 }], matches: [{ method: { service: shop.Cart, method: Pay } }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: 'http://shop.example.com/shop.Cart/List' }
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/shop.Cart/Pay' }
    expect: { backend: default/next }
  - request: { url: 'http://blog.example.com/shop.Cart/Pay' }
    expect: { backend: default/next }
  - request: { url: 'http://shop.example.com/shop.Stock/List' }
    expect: { status: 404 }
