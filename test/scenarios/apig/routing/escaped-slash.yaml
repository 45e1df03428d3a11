name: an escaped slash is neither decoded nor a separator
source: { basis: docs, ref: 'Alibaba''s documentation: configuring an ApigConfig (PathWithEscapedSlashes)' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /files, pathType: Prefix, backend: { service: { name: files, port: { number: 80 } } } }
              - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
backends: { default/files: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/files/a%2Fb }
    expect: { status: 200, backend: default/files, upstream: { path: /files/a%2Fb } }
  - request: { url: http://shop.example.com/files%2Fa }
    expect: { status: 200, backend: default/web, upstream: { path: /files%2Fa } }
