name: remove runs first, then update, then add
source: { basis: source-read, ref: higress-group/envoy source/common/router/header_parser.cc }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-remove: x-a
        higress.ingress.kubernetes.io/request-header-control-update: x-b set
        higress.ingress.kubernetes.io/request-header-control-add: |-
          x-a added
          x-b added
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-a: client, x-b: client } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-a: added, x-b: 'set,added' } } }
