name: Prefix routes come before regex routes, except Prefix /
source: { basis: source-read, ref: higress pkg/ingress/kube/common/tool.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a-regex
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /api/v[0-9]+/orders
                pathType: ImplementationSpecific
                backend: { service: { name: orders, port: { number: 80 } } }
              - path: /img/.*[.]png
                pathType: ImplementationSpecific
                backend: { service: { name: images, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b-plain }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }
              - { path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
backends: { default/orders: {}, default/images: {}, default/api: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/api/v1/orders }
    expect: { status: 200, backend: default/api }
  - request: { url: http://shop.example.com/img/a.png }
    expect: { status: 200, backend: default/images }
  - request: { url: http://shop.example.com/img/a.gif }
    expect: { status: 200, backend: default/web }
