name: a header value is a pattern that also admits always, and never means nothing
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: next
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-v
        nginx.ingress.kubernetes.io/canary-by-header-value: '1.0'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: next, port: { number: 80 } } } }] }
backends: { default/web: {}, default/next: {} }
steps:
  - request: { url: http://shop.example.com, headers: { x-v: '1x0' } }
    expect: { backend: default/next }
  - request: { url: http://shop.example.com, headers: { x-v: always } }
    expect: { backend: default/next }
  - request: { url: http://shop.example.com, headers: { x-v: '1.00' } }
    expect: { backend: default/web }
  - request: { url: http://shop.example.com, headers: { x-v: never } }
    expect: { backend: default/web }
