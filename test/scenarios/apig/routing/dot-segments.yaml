name: dot segments are resolved before matching
source: { basis: source-read, ref: higress-group/istio pilot/pkg/networking/core/v1alpha3/listener_builder.go }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /public, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /admin, pathType: Prefix, backend: { service: { name: admin, port: { number: 80 } } } }
backends: { default/web: {}, default/admin: {} }
steps:
  - request: { url: http://shop.example.com/public/../admin/users }
    expect: { status: 200, backend: default/admin, upstream: { path: /admin/users } }
  - request: { url: http://shop.example.com/public/./a }
    expect: { status: 200, backend: default/web, upstream: { path: /public/a } }
