name: a canary can be a subset of the same Service
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/service-subset: ''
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
        nginx.ingress.kubernetes.io/canary-by-header: x-user
        nginx.ingress.kubernetes.io/canary-by-header-value: tester
        higress.ingress.kubernetes.io/service-subset: gray
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web:
    pods:
      - { name: plain, labels: { app: web } }
      - { name: gray, labels: { app: web, opensergo.io/canary-gray: gray } }
      - { name: blue, labels: { app: web, opensergo.io/canary-blue: blue } }
steps:
  - request: { url: http://shop.example.com/, headers: { x-user: tester } }
    repeat: 10
    expect: { status: 200, backend: default/web, pod: gray }
  - request: { url: http://shop.example.com/ }
    repeat: 10
    expect: { status: 200, backend: default/web, pod: plain }
