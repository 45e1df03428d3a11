name: custom-http-errors alone does nothing
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/default_backend.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/custom-http-errors: '404'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 404, body: no such item }] } }
steps:
  - request: { url: http://shop.example.com/x }
    expect: { status: 404, backend: default/web, body: no such item }
