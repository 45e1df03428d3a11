name: PathWithEscapedSlashes is UNESCAPE_AND_REDIRECT
source: { basis: docs, ref: 'Alibaba''s documentation: gateway parameters' }
gateway: apig
apig: { pathWithEscapedSlashes: UNESCAPE_AND_REDIRECT }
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
    expect: { status: 307, headers: { location: '/a/b?c=%2F' } }
  - request: { url: http://shop.example.com/a/%20 }
    expect: { upstream: { path: /a/%20 } }
