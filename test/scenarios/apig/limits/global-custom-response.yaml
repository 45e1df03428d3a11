name: a custom rate-limit response
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/rate-limit: '1'
        higress.ingress.kubernetes.io/rate-limit-fallback-custom-response-code: '503'
        higress.ingress.kubernetes.io/rate-limit-fallback-custom-response-body-type: json
        higress.ingress.kubernetes.io/rate-limit-fallback-custom-response-body: '{"error":"slow down"}'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ }
    expect:
      status: 503
      backend: null
      body: '{"error":"slow down"}'
      headers: { content-type: application/json; charset=UTF-8 }
