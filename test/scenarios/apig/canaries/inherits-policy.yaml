name: a canary inherits the base route and its own route annotations are ignored
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/canary.go; higress pkg/ingress/config/ingress_config.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/upstream-vhost: base.example.com
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-canary
        nginx.ingress.kubernetes.io/upstream-vhost: canary.example.com
        nginx.ingress.kubernetes.io/whitelist-source-range: '203.0.113.0/24'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-canary: always }, clientIp: '10.0.0.1' }
    expect: { status: 200, backend: default/web-v2, upstream: { host: base.example.com } }
  - request: { url: http://shop.example.com/, headers: { x-canary: always }, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
