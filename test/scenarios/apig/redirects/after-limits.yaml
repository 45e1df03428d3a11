name: a redirect uses a token, gets header control and no CORS, and ignores x-forwarded-proto
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/redirect.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/ssl-redirect: 'true'
        nginx.ingress.kubernetes.io/enable-cors: 'true'
        higress.ingress.kubernetes.io/response-header-control-add: x-edge 1
        higress.ingress.kubernetes.io/route-limit-rpm: '1'
        higress.ingress.kubernetes.io/route-limit-burst-multiplier: '1'
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request:
      url: http://shop.example.com/
      headers: { origin: https://app.example.com, x-forwarded-proto: https }
    expect: { status: 308, headers: { x-edge: '1', access-control-allow-origin: null } }
  - request: { url: http://shop.example.com/ }
    expect: { status: 429 }
  - request: { url: https://shop.example.com/ }
    expect: { status: 200 }
