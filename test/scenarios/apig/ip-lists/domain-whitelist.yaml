name: a domain allow list covers every Ingress of the host
source:
  basis: docs
  ref: 'Alibaba''s documentation: advanced APIG Ingress usage'
  note: The status comes from the RBAC filter of the Higress data plane.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.ingress.kubernetes.io/domain-whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: blog }
    spec:
      ingressClassName: apig
      rules:
        - host: blog.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }] }
backends: { default/web: {}, default/blog: {} }
steps:
  - request: { url: http://shop.example.com/a, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/b, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/a, clientIp: '10.0.0.1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://blog.example.com/, clientIp: '203.0.113.5' }
    expect: { status: 200, backend: default/blog }
