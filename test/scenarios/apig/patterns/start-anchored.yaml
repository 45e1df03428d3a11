name: a regex is anchored at the start only, and is case-sensitive
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress-group/envoy source/common/router/config_impl.cc
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /item/[0-9]+
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/item/12 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/item/12abc/x }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/x/item/12 }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/ITEM/12 }
    expect: { status: 404, backend: null }
