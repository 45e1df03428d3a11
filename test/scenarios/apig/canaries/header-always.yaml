name: canary-by-header alone wants the value always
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
        nginx.ingress.kubernetes.io/canary-by-header: X-Canary
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-canary: always } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { x-canary: never } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, headers: { x-canary: 'true' } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
