name: rewriting a plain Prefix to / doubles the slash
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
        nginx.ingress.kubernetes.io/rewrite-target: /
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /app, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/app }
    expect: { status: 200, backend: default/web, upstream: { path: / } }
  - request: { url: http://shop.example.com/app/main.js }
    expect: { status: 200, backend: default/web, upstream: { path: //main.js } }
