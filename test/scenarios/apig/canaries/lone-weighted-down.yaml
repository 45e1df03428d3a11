name: a lone weighted canary with no pod answers 503 for its share
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
backends: { default/web: {}, default/next: { down: true } }
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '50'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
steps:
  - request: { url: http://shop.example.com }
    repeat: 2000
    expect: { split: { default/web: 0.5 } }
