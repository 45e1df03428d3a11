name: a canary with no pod falls back to its base, then to the base's default-backend
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
backends: { default/web: { down: true }, default/next: { down: true }, default/sorry: {} }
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
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '50'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
steps:
  - request: { url: http://shop.example.com }
    repeat: 20
    expect: { backend: default/sorry }
