name: server-alias serves the routes and policy of the host
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/server-alias: store.example.org
        higress.ingress.kubernetes.io/response-header-control-add: x-site shop
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /cart, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://store.example.org/cart }
    expect: { status: 200, backend: default/web, headers: { x-site: shop } }
  - request: { url: http://shop.example.com/cart }
    expect: { status: 200, backend: default/web }
  - request: { url: http://other.example.org/cart }
    expect: { status: 404, backend: null }
