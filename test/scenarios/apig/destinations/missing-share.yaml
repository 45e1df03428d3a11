name: a destination that does not exist fails its share, and default-backend covers only the first
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/destination.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/destination: |-
          50% first.default.svc.cluster.local:80

          50% second.default.svc.cluster.local
        nginx.ingress.kubernetes.io/default-backend: sorry
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {}, default/sorry: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 1500
    expect: { status: [200, 503], split: { default/sorry: 0.5 } }
