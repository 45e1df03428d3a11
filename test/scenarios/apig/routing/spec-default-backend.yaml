name: spec.defaultBackend takes the unmatched paths of its own hosts
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: fallback, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
backends: { default/api: {}, default/fallback: {} }
steps:
  - request: { url: http://shop.example.com/api/x }
    expect: { status: 200, backend: default/api }
  - request: { url: 'http://shop.example.com/other?a=1' }
    expect: { status: 200, backend: default/fallback, upstream: { path: '/other?a=1' } }
