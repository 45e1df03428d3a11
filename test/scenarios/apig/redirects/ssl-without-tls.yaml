name: ssl-redirect redirects even when the host has no TLS
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 308, backend: null, headers: { location: https://shop.example.com/a } }
