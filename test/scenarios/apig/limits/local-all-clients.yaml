name: the bucket is shared by all clients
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
        higress.ingress.kubernetes.io/route-limit-rpm: '2'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.2' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.3' }
    expect: { status: 429, backend: null }
