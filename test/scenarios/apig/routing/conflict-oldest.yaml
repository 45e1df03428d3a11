name: of two identical rules the older Ingress wins
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress pkg/ingress/kube/common/tool.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a-new, creationTimestamp: '2029-06-09T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: new, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: z-old, creationTimestamp: '2029-06-01T00:00:00Z' }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: old, port: { number: 80 } } } }]
backends: { default/new: {}, default/old: {} }
steps:
  - request: { url: http://shop.example.com/api/x }
    repeat: 10
    expect: { status: 200, backend: default/old }
