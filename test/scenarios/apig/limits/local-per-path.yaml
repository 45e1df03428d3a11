name: each path of the Ingress has its own bucket
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/local_rate_limit.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/mseingress/local_rate_limit.go; higress-group/envoy
    source/extensions/filters/http/local_ratelimit/local_ratelimit.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/route-limit-rpm: '1'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /a, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /b, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    repeat: 2
    expect: { statuses: [200, 429] }
  - request: { url: http://shop.example.com/b }
    repeat: 2
    expect: { statuses: [200, 429] }
