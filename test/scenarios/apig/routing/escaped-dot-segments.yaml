name: escaped dots are resolved too
source: { basis: source-read, ref: envoy source/common/http/path_utility.cc }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /public, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: admin }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /admin, pathType: Prefix, backend: { service: { name: admin, port: { number: 80 } } } }]
backends: { default/web: {}, default/admin: {} }
steps:
  - request: { url: http://shop.example.com/public/%2e%2E/admin }
    expect: { backend: default/admin, upstream: { path: /admin } }
