name: a redirect URL with a path replaces the path and keeps the query
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/redirect.go; higress-group/envoy source/common/http/utility.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: https://new.example.com/landing
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /old, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/old/page }
    expect: { status: 301, backend: null, headers: { location: https://new.example.com/landing } }
  - request: { url: 'http://shop.example.com/old?ref=mail' }
    expect: { status: 301, backend: null, headers: { location: 'https://new.example.com/landing?ref=mail' } }
