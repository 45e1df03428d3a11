name: a mirror Service that does not exist is ignored
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/mirror.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: default/absent:80
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: http, port: 80 }] }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web, mirrors: [] }
