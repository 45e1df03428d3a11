name: response header control also applies to redirects and refusals
source:
  basis: source-read
  ref: higress-group/envoy source/common/router/router.cc; higress-group/envoy source/common/http/filter_manager.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.ingress.kubernetes.io/response-header-control-add: x-edge 1
        nginx.ingress.kubernetes.io/temporal-redirect: https://t.example.com/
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
        higress.ingress.kubernetes.io/response-header-control-add: x-edge 1
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 302, backend: null, headers: { x-edge: '1' } }
  - request: { url: http://shop.example.com/b, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null, headers: { x-edge: '1' } }
  - request: { url: http://shop.example.com/c }
    expect: { status: 404, backend: null, headers: { x-edge: null } }
