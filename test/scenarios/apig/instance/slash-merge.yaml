name: EnableSlashMerge joins slashes before routing
source: { basis: docs, ref: 'Alibaba''s documentation: gateway parameters' }
gateway: apig
apig: { enableSlashMerge: true }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /a/b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com//a///b/c }
    expect: { upstream: { path: /a/b/c } }
