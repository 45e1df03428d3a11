name: an extension under the nginx prefix is ignored
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/request-header-control-add: x-stage prod
        nginx.ingress.kubernetes.io/timeout: '1'
        nginx.ingress.kubernetes.io/blacklist-source-range: '203.0.113.5'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 3000 }] } }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.5' }
    expect: { status: 200, backend: default/web, upstream: { headers: { x-stage: null } } }
