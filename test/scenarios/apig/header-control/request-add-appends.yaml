name: add appends to an existing request header
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-add: x-tag gateway
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-tag: client } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-tag: 'client,gateway' } } }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-tag: gateway } } }
