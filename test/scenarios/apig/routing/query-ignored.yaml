name: the query takes no part in path matching and is passed on
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress-group/envoy source/common/router/config_impl.cc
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
            paths: [{ path: /search, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/search?q=a/b&page=2' }
    expect: { status: 200, backend: default/web, upstream: { path: '/search?q=a/b&page=2' } }
  - request: { url: 'http://shop.example.com/search/?q=1' }
    expect: { status: 404, backend: null }
