name: destination splits traffic between Services
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: |
          70% web.default.svc.cluster.local:80
          30% next.beta.svc.cluster.local:9090
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: next, namespace: beta }
    spec: { selector: { app: next }, ports: [{ name: http, port: 9090 }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 2000
    expect: { status: 200, split: { default/web: 0.7, beta/next: 0.3 } }
