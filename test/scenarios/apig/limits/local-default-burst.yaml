name: the bucket holds five times the rate by default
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
        higress.ingress.kubernetes.io/route-limit-rps: '2'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 12
    expect: { statuses: [200, 200, 200, 200, 200, 200, 200, 200, 200, 200, 429, 429] }
  - request: { url: http://shop.example.com/ }
    expect: { status: 429, backend: null, body: local_rate_limited, headers: { x-local-rate-limit: 'true' } }
