name: a capture group in rewrite-target makes the path a regex
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/rewrite-target: /v2/$1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /v1/(.*), pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/v1/users/7 }
    expect: { status: 200, backend: default/web, upstream: { path: /v2/users/7 } }
  - request: { url: http://shop.example.com/v1 }
    expect: { status: 404, backend: null }
