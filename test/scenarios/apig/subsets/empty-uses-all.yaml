name: a subset with no pods uses the whole Service
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/service-subset: green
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
  - request: { url: http://shop.example.com/ }
    repeat: 60
    expect: { status: 200, backend: default/web, distinctPods: 3 }
