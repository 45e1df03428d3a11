name: a custom concurrency response
source:
  basis: docs
  ref: 'Alibaba''s documentation: APIG Ingress annotations'
  note: Every response is either the backend's or the refusal, hence the alternatives.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/concurrency-limit: '1'
        higress.ingress.kubernetes.io/concurrency-limit-fallback-custom-response-code: '503'
        higress.ingress.kubernetes.io/concurrency-limit-fallback-custom-response-body-type: json
        higress.ingress.kubernetes.io/concurrency-limit-fallback-custom-response-body: '{"busy":true}'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 500, body: served, headers: { content-type: text/html } }] } }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 3
    concurrent: true
    expect:
      statusCounts: { 200: 1, 503: 2 }
      body: { matches: '^(served|\{"busy":true\})$' }
      headers: { content-type: { matches: '^(text/html|application/json; charset=UTF-8)$' } }
