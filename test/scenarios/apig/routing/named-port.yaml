name: a named port is looked up in the Service
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /a, pathType: Prefix, backend: { service: { name: web, port: { name: http } } } }
              - { path: /m, pathType: Prefix, backend: { service: { name: web, port: { name: metrics } } } }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: http, port: 8080 }, { name: metrics, port: 9090 }] }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 200, backend: default/web, port: 8080 }
  - request: { url: http://shop.example.com/m }
    expect: { status: 200, backend: default/web, port: 9090 }
