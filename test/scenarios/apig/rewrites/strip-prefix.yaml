name: the usual prefix-stripping pattern
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/rewrite.go; higress-group/envoy source/common/router/config_impl.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
        nginx.ingress.kubernetes.io/rewrite-target: /$2
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /api(/|$)(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/api }
    expect: { status: 200, backend: default/web, upstream: { path: / } }
  - request: { url: http://shop.example.com/api/ }
    expect: { status: 200, backend: default/web, upstream: { path: / } }
  - request: { url: 'http://shop.example.com/api/a/b?c=d' }
    expect: { status: 200, backend: default/web, upstream: { path: '/a/b?c=d' } }
  - request: { url: http://shop.example.com/apix }
    expect: { status: 404, backend: null }
