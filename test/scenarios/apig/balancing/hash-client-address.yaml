name: hash by $remote_addr
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/upstream-hash-by: '$remote_addr'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] } }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.5' }
    repeat: 30
    expect: { status: 200, backend: default/web, distinctPods: 1 }
