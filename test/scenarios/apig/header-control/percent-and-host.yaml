name: '%% is a percent sign, and a Host line rewrites the host'
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-add: |-
          x-share 50%%
          Host api.internal
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com }
    expect: { upstream: { host: api.internal, headers: { x-share: '50%' } } }
