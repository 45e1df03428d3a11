name: a shared annotation works under the higress prefix
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/upstream-vhost: internal.example.com
        higress.ingress.kubernetes.io/rewrite-target: /new
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /old, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/old }
    expect: { status: 200, backend: default/web, upstream: { path: /new, host: internal.example.com } }
