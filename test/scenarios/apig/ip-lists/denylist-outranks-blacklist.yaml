name: denylist-source-range is used in place of blacklist-source-range
source:
  basis: docs
  ref: 'Alibaba''s documentation: APIG Ingress annotations'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/denylist-source-range: '203.0.113.5'
        higress.ingress.kubernetes.io/blacklist-source-range: '192.0.2.1'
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
    expect: { status: 200, backend: default/web }
