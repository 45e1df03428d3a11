name: several header canaries on one route
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-v2
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-version
        nginx.ingress.kubernetes.io/canary-by-header-value: v2
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-v3
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-version
        nginx.ingress.kubernetes.io/canary-by-header-value: v3
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v3, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {}, default/web-v3: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-version: v2 } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { x-version: v3 } }
    expect: { status: 200, backend: default/web-v3 }
  - request: { url: http://shop.example.com/, headers: { x-version: v4 } }
    expect: { status: 200, backend: default/web }
