name: without custom-http-errors an error response is passed on
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/default_backend.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: sorry
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/sorry: {}, default/web: { responses: [{ status: 500 }] } }
steps:
  - request: { url: http://shop.example.com/cart }
    expect: { status: 500, backend: default/web }
