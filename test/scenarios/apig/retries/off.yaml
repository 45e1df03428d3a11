name: off and zero tries turn retries off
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
      name: a
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream: 'off'
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '5'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        nginx.ingress.kubernetes.io/proxy-next-upstream-tries: '0'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 503 }] } }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 503, attempts: 1 }
  - request: { url: http://shop.example.com/b }
    expect: { status: 503, attempts: 1 }
