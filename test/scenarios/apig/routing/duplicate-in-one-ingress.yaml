name: within an Ingress the first of two identical paths wins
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
              - { path: /api, pathType: Prefix, backend: { service: { name: first, port: { number: 80 } } } }
              - { path: /api, pathType: Prefix, backend: { service: { name: second, port: { number: 80 } } } }
backends: { default/first: {}, default/second: {} }
steps:
  - request: { url: http://shop.example.com/api }
    repeat: 10
    expect: { status: 200, backend: default/first }
