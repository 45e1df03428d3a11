name: blacklist-source-range
source:
  basis: docs
  ref: 'Alibaba''s documentation: advanced APIG Ingress usage'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/blacklist-source-range: '203.0.113.0/24,192.0.2.1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '192.0.2.1' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '192.0.2.2' }
    expect: { status: 200, backend: default/web }
