name: '* in methods and headers echoes what the preflight asked for'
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
        nginx.ingress.kubernetes.io/cors-allow-methods: '*'
        nginx.ingress.kubernetes.io/cors-allow-headers: '*'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request:
      url: http://shop.example.com/
      method: OPTIONS
      headers:
        origin: https://app.example.com
        access-control-request-method: PATCH
        access-control-request-headers: x-trace
    expect:
      status: 200
      backend: null
      headers:
        access-control-allow-origin: https://app.example.com
        access-control-allow-methods: PATCH
        access-control-allow-headers: x-trace
