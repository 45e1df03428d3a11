name: the copy's response is discarded
source: { basis: docs, ref: 'Alibaba''s documentation: advanced APIG Ingress usage' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: test/shadow:8080
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: shadow, namespace: test }
    spec: { selector: { app: shadow }, ports: [{ name: http, port: 8080 }] }
backends:
  default/web: { responses: [{ body: live }] }
  test/shadow: { responses: [{ status: 500, body: shadow }] }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 5
    expect:
      status: 200
      backend: default/web
      mirrors: [test/shadow]
      body: live
      upstream: { host: shop.example.com }
