name: PathWithEscapedSlashes is REJECT_REQUEST
source: { basis: docs, ref: 'Alibaba''s documentation: gateway parameters' }
gateway: apig
apig: { pathWithEscapedSlashes: REJECT_REQUEST }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/a%2fb?c=%2F' }
    expect: { status: 400 }
  - request: { url: http://shop.example.com/a/%20 }
    expect: { upstream: { path: /a/%20 } }
