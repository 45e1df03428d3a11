name: default-backend takes over, on its first port, when the Service has no endpoints
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/default_backend.go; higress-group/envoy
    contrib/custom_cluster_plugins/cluster_fallback/source/filter.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/default-backend: sorry
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: sorry }
    spec: { selector: { app: sorry }, ports: [{ name: http, port: 8080 }, { name: http-9090, port: 9090 }] }
backends: { default/web: { down: true } }
steps:
  - request: { url: http://shop.example.com/cart }
    expect: { status: 200, backend: default/sorry, port: 8080 }
