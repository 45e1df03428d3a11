name: default-backend may name another namespace
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/default_backend.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: platform/sorry
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { platform/sorry: {}, default/web: { down: true } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: platform/sorry }
