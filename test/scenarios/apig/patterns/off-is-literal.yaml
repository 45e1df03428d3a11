name: without use-regex or rewrite-target a pattern is literal text
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/annotations.go; higress pkg/ingress/kube/ingressv1/controller.go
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
              - path: /item/[0-9]+
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/item/12 }
    expect: { status: 404, backend: null }
