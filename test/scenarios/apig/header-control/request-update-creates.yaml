name: update overwrites, or creates
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/header_control.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/route.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-update: X-Env prod
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-env: [a, b] } }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-env: prod } } }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-env: prod } } }
