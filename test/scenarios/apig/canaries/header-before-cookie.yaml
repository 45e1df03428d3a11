name: header, then cookie, then weight, each on its own Ingress
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-1-header
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-canary
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: by-header, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-2-cookie
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-cookie: beta
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: by-cookie, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-3-weight
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: by-weight, port: { number: 80 } } } }]
backends: { default/web: {}, default/by-header: {}, default/by-cookie: {}, default/by-weight: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-canary: always, cookie: beta=always } }
    expect: { status: 200, backend: default/by-header }
  - request: { url: http://shop.example.com/, headers: { cookie: beta=always } }
    expect: { status: 200, backend: default/by-cookie }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/by-weight }
