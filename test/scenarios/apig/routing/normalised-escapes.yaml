name: letters, digits and -._~ are decoded before routing, a backslash is a slash, and %00 is refused
source:
  basis: docs
  ref: https://istio.io/latest/docs/reference/config/security/normalization
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: admin }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /admin, pathType: Prefix, backend: { service: { name: admin, port: { number: 80 } } } }]
backends: { default/web: {}, default/admin: {} }
steps:
  - request: { url: http://shop.example.com/%61dmin/%7Ea%2Eb%20c?q=%61 }
    expect: { backend: default/admin, upstream: { path: /admin/~a.b%20c?q=%61 } }
  - request: { url: http://shop.example.com/x\..\admin }
    expect: { backend: default/admin }
  - request: { url: http://shop.example.com/%2561dmin }
    expect: { backend: default/web }
  - request: { url: http://shop.example.com/a%00 }
    expect: { status: 400 }
