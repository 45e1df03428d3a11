name: with a rewrite-target, a dot makes the path a pattern
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/annotations.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web, annotations: { nginx.ingress.kubernetes.io/rewrite-target: /new } }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /v1.0, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/v1x0/items?a=1 }
    expect: { upstream: { path: /new?a=1 } }
