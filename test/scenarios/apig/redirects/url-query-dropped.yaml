name: the redirect URL's own query is dropped
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/temporal-redirect: https://login.example.com/start?client=shop
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/account }
    expect: { status: 302, backend: null, headers: { location: https://login.example.com/start } }
