name: an invalid destination is ignored
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: all% next.default.svc.cluster.local:80
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/next: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web }
