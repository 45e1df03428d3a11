name: X-Forwarded-For is not trusted by default
source:
  basis: source-read
  ref: >-
    higress-group/istio pilot/pkg/networking/core/v1alpha3/mseingress/rbac.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/gateway.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-forwarded-for: '10.0.0.1' }, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, headers: { x-forwarded-for: '203.0.113.5' }, clientIp: '10.0.0.1' }
    expect: { status: 200, backend: default/web }
