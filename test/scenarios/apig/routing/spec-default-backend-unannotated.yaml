name: route annotations do not reach spec.defaultBackend
source:
  basis: source-read
  ref: higress pkg/ingress/config/ingress_config.go; higress pkg/ingress/kube/ingressv1/controller.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/whitelist-source-range: '10.0.0.0/8'
        higress.ingress.kubernetes.io/response-header-control-add: x-zone internal
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: fallback, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
backends: { default/api: {}, default/fallback: {} }
steps:
  - request: { url: http://shop.example.com/api, clientIp: '203.0.113.5' }
    expect: { status: 403, backend: null }
  - request: { url: http://shop.example.com/other, clientIp: '203.0.113.5' }
    expect: { status: 200, backend: default/fallback, headers: { x-zone: null } }
