name: with both prefixes the nginx one wins
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/parser.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/upstream-vhost: from-nginx.example.com
        higress.ingress.kubernetes.io/upstream-vhost: from-higress.example.com
        nginx.ingress.kubernetes.io/ssl-redirect: 'false'
        higress.ingress.kubernetes.io/ssl-redirect: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { host: from-nginx.example.com } }
