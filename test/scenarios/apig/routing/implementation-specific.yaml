name: ImplementationSpecific is a Prefix match by whole segments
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
              - path: /api
                pathType: ImplementationSpecific
                backend: { service: { name: api, port: { number: 80 } } }
              - path: /static/*
                pathType: ImplementationSpecific
                backend: { service: { name: assets, port: { number: 80 } } }
backends: { default/api: {}, default/assets: {} }
steps:
  - request: { url: http://shop.example.com/api }
    expect: { status: 200, backend: default/api }
  - request: { url: http://shop.example.com/api/v1 }
    expect: { status: 200, backend: default/api }
  - request: { url: http://shop.example.com/apis }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/static/app.js }
    expect: { status: 404, backend: null }
