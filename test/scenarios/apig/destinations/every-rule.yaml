name: destination replaces the backend of every rule
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: '100% next.default.svc.cluster.local:9090'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }
              - { path: /b, pathType: Exact, backend: { service: { name: b, port: { number: 80 } } } }
  - apiVersion: v1
    kind: Service
    metadata: { name: next }
    spec: { selector: { app: next }, ports: [{ name: http, port: 8080 }, { name: http-9090, port: 9090 }] }
backends: { default/a: {}, default/b: {} }
steps:
  - request: { url: http://shop.example.com/a/x }
    expect: { status: 200, backend: default/next, port: 9090, upstream: { path: /a/x } }
  - request: { url: http://shop.example.com/b }
    expect: { status: 200, backend: default/next, port: 9090 }
