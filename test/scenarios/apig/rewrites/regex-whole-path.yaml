name: in regex mode the whole path is replaced
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/rewrite.go; higress pkg/ingress/kube/ingressv1/controller.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
        nginx.ingress.kubernetes.io/rewrite-target: /index.html
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /app, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/app/deep/link?tab=1' }
    expect: { status: 200, backend: default/web, upstream: { path: '/index.html?tab=1' } }
