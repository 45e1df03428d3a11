name: header control is not shared between base and header canary
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-add: |-
          x-stage production
          x-base yes
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-canary
        higress.ingress.kubernetes.io/request-header-control-add: x-stage gray
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-stage: production, x-base: 'yes' } } }
  - request: { url: http://shop.example.com/, headers: { x-canary: always } }
    expect: { status: 200, backend: default/web-v2, upstream: { headers: { x-stage: gray, x-base: null } } }
