name: a wildcard origin matches by host suffix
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
        nginx.ingress.kubernetes.io/cors-allow-origin: https://*.example.com
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { origin: https://a.example.com } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: https://a.example.com } }
  - request: { url: http://shop.example.com/, headers: { origin: https://a.b.example.com } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: https://a.b.example.com } }
  - request: { url: http://shop.example.com/, headers: { origin: http://a.example.com } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: http://a.example.com } }
  - request: { url: http://shop.example.com/, headers: { origin: https://example.com } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null } }
  - request: { url: http://shop.example.com/, headers: { origin: https://a.example.com:8443 } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: null } }
