name: a route on an HTTPS listener answers over HTTP too
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_shop-tls.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners:
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: shop-tls }] }
          hostname: shop.example.com
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
backends: { default/web: {} }
steps:
  - request: { url: 'https://shop.example.com/' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 200 }
  - request: { url: 'http://blog.example.com/' }
    expect: { status: 404 }
