name: a default-backend that does not exist is ignored
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/default_backend.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: absent
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: http, port: 80 }] }
backends: { default/web: { down: true } }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 503, backend: null }
