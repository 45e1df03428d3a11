name: an unknown port name drops the rule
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
              - { path: /api, pathType: Prefix, backend: { service: { name: api, port: { name: nope } } } }
              - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
  - apiVersion: v1
    kind: Service
    metadata: { name: api }
    spec: { selector: { app: api }, ports: [{ name: http, port: 80 }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: http, port: 80 }] }
steps:
  - request: { url: http://shop.example.com/api/x }
    expect: { status: 200, backend: default/web }
