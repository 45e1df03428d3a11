name: concurrency-limit refuses requests beyond those in flight
source:
  basis: docs
  ref: 'Alibaba''s documentation: advanced APIG Ingress usage'
  note: Every response is either the backend's or the refusal, hence the alternatives.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/concurrency-limit: '2'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 500, body: served }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 5
    concurrent: true
    expect: { statusCounts: { 200: 2, 429: 3 }, body: { matches: '^(served|sentinel rate limited)$' } }
