name: weights that do not sum to 100 are scaled
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
backends: { default/web: {}, default/next: {} }
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: |-
          10% web.default.svc.cluster.local:80

          30% next.default.svc.cluster.local
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
steps:
  - request: { url: http://shop.example.com }
    repeat: 2000
    expect: { split: { default/web: 0.25, default/next: 0.75 } }
