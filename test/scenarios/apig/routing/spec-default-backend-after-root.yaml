name: a Prefix / rule leaves nothing for spec.defaultBackend
source: { basis: source-read, ref: higress pkg/ingress/kube/ingressv1/controller.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a-api }
    spec:
      ingressClassName: apig
      defaultBackend: { service: { name: fallback, port: { number: 80 } } }
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: b-root }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/api: {}, default/fallback: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/other }
    expect: { status: 200, backend: default/web }
