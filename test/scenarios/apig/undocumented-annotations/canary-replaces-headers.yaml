name: a canary's header replaces the header conditions of its base
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.io/exact-match-header-x-tenant: a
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
        nginx.ingress.kubernetes.io/canary-by-header: x-v
        higress.io/exact-match-header-x-tenant: a
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: http://shop.example.com, headers: { x-v: always } }
    expect: { backend: default/next }
  - request: { url: http://shop.example.com }
    expect: { status: 404 }
