name: canary-by-query-value
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        higress.ingress.kubernetes.io/canary-by-query: stage
        higress.ingress.kubernetes.io/canary-by-query-value: gray
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: 'http://shop.example.com/list?page=2&stage=gray' }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: 'http://shop.example.com/list?stage=blue' }
    expect: { status: 200, backend: default/web }
  - request: { url: 'http://shop.example.com/list?other=gray' }
    expect: { status: 200, backend: default/web }
