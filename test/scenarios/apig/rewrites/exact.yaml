name: rewrite-target on an Exact path keeps the query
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
        nginx.ingress.kubernetes.io/rewrite-target: /dev
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /test, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/test?a=1' }
    expect: { status: 200, backend: default/web, upstream: { path: '/dev?a=1' } }
  - request: { url: http://shop.example.com/test/x }
    expect: { status: 404, backend: null }
