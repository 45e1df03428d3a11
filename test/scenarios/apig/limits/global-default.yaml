name: rate-limit answers 429 above the rate
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/rate-limit: '3'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 5
    expect: { statuses: [200, 200, 200, 429, 429] }
  - request: { url: http://shop.example.com/ }
    expect:
      status: 429
      backend: null
      body: sentinel rate limited
      headers: { content-type: text/plain; charset=UTF-8 }
  - { advanceMs: 3000 }
  - request: { url: http://shop.example.com/ }
    repeat: 4
    expect: { statuses: [200, 200, 200, 429] }
