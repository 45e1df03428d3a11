name: affinity reaches every Ingress that uses the Service
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        nginx.ingress.kubernetes.io/affinity: cookie
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /c, pathType: Prefix, backend: { service: { name: other, port: { number: 80 } } } }
backends: { default/web: { pods: [{ name: web-0 }, { name: web-1 }, { name: web-2 }] }, default/other: {} }
steps:
  - request: { url: http://shop.example.com/b }
    expect: { status: 200, backend: default/web, headers: { set-cookie: { matches: '^INGRESSCOOKIE=' } } }
  - request: { url: http://shop.example.com/c }
    expect: { status: 200, backend: default/other, headers: { set-cookie: null } }
