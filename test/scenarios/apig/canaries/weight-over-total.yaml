name: a weight above the total takes everything
source: { basis: source-read, ref: higress pkg/ingress/config/ingress_config.go }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '150'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 100
    expect: { status: 200, backend: default/web-v2 }
