name: canary-by-query-pattern
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        higress.ingress.kubernetes.io/canary-by-query: user
        higress.ingress.kubernetes.io/canary-by-query-pattern: qa-[0-9]+
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: 'http://shop.example.com/?user=qa-42' }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: 'http://shop.example.com/?user=alice' }
    expect: { status: 200, backend: default/web }
