name: base and the empty string pick unlabelled pods
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.ingress.kubernetes.io/service-subset: base
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.ingress.kubernetes.io/service-subset: ''
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web:
    pods:
      - { name: plain, labels: { app: web } }
      - { name: gray, labels: { app: web, opensergo.io/canary-gray: gray } }
      - { name: blue, labels: { app: web, opensergo.io/canary-blue: blue } }
steps:
  - request: { url: http://shop.example.com/a }
    repeat: 20
    expect: { status: 200, backend: default/web, pod: plain }
  - request: { url: http://shop.example.com/b }
    repeat: 20
    expect: { status: 200, backend: default/web, pod: plain }
