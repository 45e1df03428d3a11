name: canary-by-cookie-value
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
        nginx.ingress.kubernetes.io/canary-by-cookie: tier
        higress.ingress.kubernetes.io/canary-by-cookie-value: gold
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { cookie: tier=gold } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { cookie: tier=silver } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
