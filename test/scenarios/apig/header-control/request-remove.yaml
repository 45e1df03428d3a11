name: remove takes a comma-separated list
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/header_control.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/request-header-control-remove: X-Debug, x-internal
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-debug: '1', x-internal: '1', x-keep: '1' } }
    expect:
      status: 200
      backend: default/web
      upstream: { headers: { x-debug: null, x-internal: null, x-keep: '1' } }
