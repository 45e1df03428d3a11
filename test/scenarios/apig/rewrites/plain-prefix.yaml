name: on a plain Prefix only the matched text is replaced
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
        nginx.ingress.kubernetes.io/rewrite-target: /v2
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/api }
    expect: { status: 200, backend: default/web, upstream: { path: /v2 } }
  - request: { url: http://shop.example.com/api/users }
    expect: { status: 200, backend: default/web, upstream: { path: /v2/users } }
