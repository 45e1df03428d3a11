name: a redirect URL with no scheme is ignored
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: /new
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/old }
    expect: { status: 200, backend: default/web, upstream: { path: /old } }
