name: an allow list of addresses and blocks
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/ip_access_control.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/mseingress/rbac.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8, 203.0.113.7'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '10.200.0.1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.7' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.8' }
    expect: { status: 403, backend: null, body: 'RBAC: access denied' }
