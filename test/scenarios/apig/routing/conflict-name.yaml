name: with equal ages the name decides
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress pkg/ingress/kube/common/tool.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: beta, creationTimestamp: '2029-06-01T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: second, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: alpha, creationTimestamp: '2029-06-01T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api/, pathType: Prefix, backend: { service: { name: first, port: { number: 80 } } } }]
backends: { default/second: {}, default/first: {} }
steps:
  - request: { url: http://shop.example.com/api/x }
    repeat: 10
    expect: { status: 200, backend: default/first }
