name: a domain deny list covers every Ingress of the host
source:
  basis: docs
  ref: 'Alibaba''s documentation: APIG Ingress annotations'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.ingress.kubernetes.io/domain-blacklist-source-range: '203.0.113.0/24'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/b, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/b, clientIp: '192.0.2.1' }
    expect: { status: 200, backend: default/web }
