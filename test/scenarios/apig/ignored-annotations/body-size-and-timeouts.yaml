name: proxy-body-size and proxy-read-timeout do nothing
source: { basis: docs, ref: 'Alibaba''s documentation: migrating from NGINX Ingress (annotation classes)' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/proxy-body-size: '8'
        nginx.ingress.kubernetes.io/proxy-read-timeout: '1'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 5000 }] } }
steps:
  - request: { url: http://shop.example.com/upload, method: POST, body: much more than eight bytes }
    expect: { status: 200, backend: default/web }
