name: with a header value the pattern is not read
source: { basis: source-read, ref: higress pkg/ingress/kube/annotations/canary.go }
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-user
        nginx.ingress.kubernetes.io/canary-by-header-value: alice
        nginx.ingress.kubernetes.io/canary-by-header-pattern: bob
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-user: alice } }
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { x-user: bob } }
    expect: { status: 200, backend: default/web }
