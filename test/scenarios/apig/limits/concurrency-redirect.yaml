name: concurrency-limit can redirect instead
source:
  basis: docs
  ref: 'Alibaba''s documentation: APIG Ingress annotations'
  note: >-
    The redirect status is not documented. Every response is either the backend's or the refusal, hence the
    alternatives.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/concurrency-limit: '1'
        higress.ingress.kubernetes.io/concurrency-limit-fallback-redirect-url: https://status.example.com/busy
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ status: 201, delayMs: 500, headers: { location: /orders/1 } }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 3
    concurrent: true
    expect:
      status: [201, 301, 302, 303, 307, 308]
      statusCounts: { 201: 1 }
      headers: { location: { matches: '^(/orders/1|https://status\.example\.com/busy)$' } }
