name: custom-http-errors does not catch the gateway's own 503, and default-backend not a refused connection
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/default_backend.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: sorry
        nginx.ingress.kubernetes.io/custom-http-errors: '503'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: a, refuse: true }] }, default/sorry: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 503, backend: default/web }
