name: auth-url, limit-rps and snippets protect nothing
source: { basis: docs, ref: 'Alibaba''s documentation: migrating from NGINX Ingress (annotation classes)' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/auth-url: http://auth.example.com/check
        nginx.ingress.kubernetes.io/limit-rps: '1'
        nginx.ingress.kubernetes.io/configuration-snippet: return 403;
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web }
