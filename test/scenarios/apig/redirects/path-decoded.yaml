name: the path of a redirect's URL is decoded once
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/permanent-redirect: https://new.example.com/a%2Fb%2520c
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 301, headers: { location: https://new.example.com/a/b%20c } }
