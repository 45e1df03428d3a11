name: among regex routes the longest pattern text wins
source: { basis: source-read, ref: higress pkg/ingress/kube/common/tool.go }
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
              - path: /a/b/c
                pathType: ImplementationSpecific
                backend: { service: { name: short, port: { number: 80 } } }
              - path: /[a-z]+/[a-z]+
                pathType: ImplementationSpecific
                backend: { service: { name: long, port: { number: 80 } } }
backends: { default/short: {}, default/long: {} }
steps:
  - request: { url: http://shop.example.com/a/b/c }
    expect: { status: 200, backend: default/long }
