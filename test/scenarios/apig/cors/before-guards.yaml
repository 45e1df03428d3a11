name: a preflight is answered before the allow list; refusals carry CORS headers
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
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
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
      clientIp: '203.0.113.5'
    expect: { status: 200, backend: null, headers: { access-control-allow-origin: https://app.example.com } }
  - request: { url: http://shop.example.com/, headers: { origin: https://app.example.com }, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null, headers: { access-control-allow-origin: https://app.example.com } }
