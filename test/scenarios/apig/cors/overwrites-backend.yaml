name: the gateway's allow-origin replaces the backend's
source: { basis: source-read, ref: higress-group/envoy source/extensions/filters/http/cors/cors_filter.cc }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/enable-cors: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ headers: { access-control-allow-origin: '*' } }] } }
steps:
  - request: { url: http://shop.example.com/, headers: { origin: https://app.example.com } }
    expect: { status: 200, backend: default/web, headers: { access-control-allow-origin: https://app.example.com } }
