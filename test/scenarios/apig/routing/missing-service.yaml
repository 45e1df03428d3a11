name: a missing Service or port number answers 503
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress-group/envoy source/common/router/router.cc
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
              - { path: /gone, pathType: Prefix, backend: { service: { name: gone, port: { number: 80 } } } }
              - { path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 9999 } } } }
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
  - request: { url: http://shop.example.com/gone }
    expect: { status: 503, backend: null }
  - request: { url: http://shop.example.com/api }
    expect: { status: 503, backend: null }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
