name: rate-limit can redirect instead
source:
  basis: docs
  ref: 'Alibaba''s documentation: APIG Ingress annotations'
  note: The redirect status is not documented.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/rate-limit: '1'
        higress.ingress.kubernetes.io/rate-limit-fallback-redirect-url: https://status.example.com/busy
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
      status: [301, 302, 303, 307, 308]
      backend: null
      headers: { location: https://status.example.com/busy }
