name: add, update and remove response headers
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/response-header-control-add: x-via gateway
        higress.ingress.kubernetes.io/response-header-control-update: cache-control no-store
        higress.ingress.kubernetes.io/response-header-control-remove: x-powered-by,x-runtime
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends:
  default/web: { responses: [{ headers: { x-via: app, cache-control: public, x-powered-by: php, x-runtime: '3' } }] }
steps:
  - request: { url: http://shop.example.com/ }
    expect:
      status: 200
      backend: default/web
      headers: { x-via: 'app,gateway', cache-control: no-store, x-powered-by: null, x-runtime: null }
