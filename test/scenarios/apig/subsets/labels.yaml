name: subset-labels replaces the opensergo label
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/service-subset: gray
        higress.ingress.kubernetes.io/subset-labels: version v2
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web:
    pods:
      - { name: v1, labels: { version: v1, opensergo.io/canary-gray: gray } }
      - { name: v2, labels: { version: v2 } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web, pod: v2 }
