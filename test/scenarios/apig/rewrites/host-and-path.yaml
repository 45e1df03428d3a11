name: upstream-vhost and rewrite-target together
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/rewrite.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/upstream-vhost: assets.internal.example.com
        nginx.ingress.kubernetes.io/rewrite-target: /bucket/$1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /static/(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/static/a.css }
    expect:
      status: 200
      backend: default/web
      upstream: { path: /bucket/a.css, host: assets.internal.example.com }
