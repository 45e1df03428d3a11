name: a $ closes the regex, and the query is not matched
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
              - path: /item/[0-9]+$
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/item/12?x=1' }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/item/12/x }
    expect: { status: 404, backend: null }
