name: IPv6 blocks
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
        nginx.ingress.kubernetes.io/whitelist-source-range: '2001:db8:1::/48'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '2001:db8:1::5' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/, clientIp: '2001:db8:2::5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '10.0.0.1' }
    expect: { status: 403, backend: null }
