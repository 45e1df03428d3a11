name: error covers every 5xx and resets, and no 4xx
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/retry.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/retry/retry.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream: error
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web: { responses: [{ status: 500 }, { reset: true }, { status: 200 }, { status: 404 }, { status: 200 }] }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, attempts: 3 }
  - request: { url: http://shop.example.com/ }
    expect: { status: 404, attempts: 1 }
