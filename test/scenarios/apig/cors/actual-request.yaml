name: an ordinary request gets only origin, credentials and exposed headers
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/cors.go; higress-group/envoy
    source/extensions/filters/http/cors/cors_filter.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/enable-cors: 'true'
        nginx.ingress.kubernetes.io/cors-allow-origin: https://app.example.com, https://admin.example.com
        nginx.ingress.kubernetes.io/cors-allow-methods: GET, POST
        nginx.ingress.kubernetes.io/cors-allow-headers: X-Token, Content-Type
        nginx.ingress.kubernetes.io/cors-expose-headers: X-Total, X-Page
        nginx.ingress.kubernetes.io/cors-allow-credentials: 'false'
        nginx.ingress.kubernetes.io/cors-max-age: '600'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/api, headers: { origin: https://app.example.com } }
    expect:
      status: 200
      backend: default/web
      headers:
        access-control-allow-origin: https://app.example.com
        access-control-expose-headers: X-Total,X-Page
        access-control-allow-credentials: null
        access-control-allow-methods: null
        access-control-max-age: null
  - request: { url: http://shop.example.com/api }
    expect:
      status: 200
      backend: default/web
      headers: { access-control-allow-origin: null, access-control-expose-headers: null }
