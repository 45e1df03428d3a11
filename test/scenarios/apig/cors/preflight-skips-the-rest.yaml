name: a preflight uses no token and gets no header control
source:
  basis: source-read
  ref: >-
    higress-group/istio pilot/pkg/networking/core/v1alpha3/listener_builder.go; higress-group/envoy
    source/extensions/filters/http/cors/cors_filter.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/enable-cors: 'true'
        nginx.ingress.kubernetes.io/cors-allow-origin: http://*.example.com
        higress.ingress.kubernetes.io/response-header-control-add: x-edge 1
        higress.ingress.kubernetes.io/route-limit-rpm: '1'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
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
      headers: { origin: https://app.example.com, access-control-request-method: PUT }
    repeat: 3
    expect: { status: 200, backend: null, headers: { x-edge: null } }
  - request: { url: http://shop.example.com/ }
    expect: { backend: default/web }
