name: a Secret with no auth key leaves the route open
source: { basis: source-read, ref: higress 1.4.2 pkg/ingress/kube/annotations/auth.go }
gateway: apig
secrets: { default/users: { htpasswd: 'ann:{PLAIN}pw' } }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/auth-type: basic
        nginx.ingress.kubernetes.io/auth-secret: users
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com }
    expect: { status: 200 }
