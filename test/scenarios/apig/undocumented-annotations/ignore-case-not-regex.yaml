name: ignore-path-case leaves regex routes case-sensitive
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/ignore_case.go; higress-group/envoy source/common/router/config_impl.cc
  note: Uses an annotation that only open-source Higress documents, hence the higress.io prefix.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.io/ignore-path-case: 'true'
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
  - request: { url: http://shop.example.com/item/1 }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/ITEM/1 }
    expect: { status: 404, backend: null }
