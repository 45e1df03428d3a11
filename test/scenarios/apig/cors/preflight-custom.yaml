name: a preflight lists the policy and does not check the method asked for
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
  - request:
      url: http://shop.example.com/api
      method: OPTIONS
      headers: { origin: https://admin.example.com, access-control-request-method: DELETE }
    expect:
      status: 200
      backend: null
      headers:
        access-control-allow-origin: https://admin.example.com
        access-control-allow-credentials: null
        access-control-allow-methods: GET,POST
        access-control-allow-headers: X-Token,Content-Type
        access-control-max-age: '600'
        access-control-expose-headers: null
