name: a pod whose opensergo label is empty is a base pod
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/service-subset: base
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web:
    pods:
      - { name: gray, labels: { opensergo.io/canary-gray: gray } }
      - { name: blank, labels: { opensergo.io/canary: '' } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web, pod: blank }
