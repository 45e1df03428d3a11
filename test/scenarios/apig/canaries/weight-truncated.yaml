name: '5 in 1000 is no traffic at all'
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '5'
        nginx.ingress.kubernetes.io/canary-weight-total: '1000'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: http://shop.example.com }
    repeat: 1000
    expect: { backend: default/web }
