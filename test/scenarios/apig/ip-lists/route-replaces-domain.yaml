name: a route allow list replaces the domain allow list
source:
  basis: docs
  ref: 'Alibaba''s documentation: advanced APIG Ingress usage'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.ingress.kubernetes.io/domain-whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: order
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '203.0.113.7'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /order, pathType: Prefix, backend: { service: { name: orders, port: { number: 80 } } } }]
backends: { default/web: {}, default/orders: {} }
steps:
  - request: { url: http://shop.example.com/order, clientIp: '203.0.113.7' }
    expect: { status: 200, backend: default/orders }
  - request: { url: http://shop.example.com/order, clientIp: '10.0.0.1' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/a, clientIp: '203.0.113.7' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/a, clientIp: '10.0.0.1' }
    expect: { status: 200, backend: default/web }
