name: $0 is the whole path, a group that took no part is empty, and ? is text
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/rewrite.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/rewrite-target: /v2$0/$1?x=1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /a(b)?
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ac?y=2 }
    expect: { upstream: { path: /v2/ac/?x=1?y=2 } }
