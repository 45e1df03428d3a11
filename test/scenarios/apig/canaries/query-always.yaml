name: canary-by-query alone wants the value always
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
        higress.ingress.kubernetes.io/canary-by-query: beta
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: 'http://shop.example.com/?beta=always' }
    expect: { status: 200, backend: default/web-v2, upstream: { path: '/?beta=always' } }
  - request: { url: 'http://shop.example.com/?beta=1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
