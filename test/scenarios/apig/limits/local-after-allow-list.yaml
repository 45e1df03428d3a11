name: refused addresses use no tokens
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/plugin/mseingress/mseingress.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/route-limit-rpm: '1'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, clientIp: '203.0.113.5' }
    repeat: 3
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/, clientIp: '10.0.0.1' }
    repeat: 2
    expect: { statuses: [200, 429] }
