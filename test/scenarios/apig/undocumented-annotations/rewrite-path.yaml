name: rewrite-path swaps the matched prefix
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/rewrite.go
  note: Uses an annotation that only open-source Higress documents, hence the higress.io prefix.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.io/rewrite-path: /v2
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.io/rewrite-path: /
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /app, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: c
      annotations:
        higress.io/rewrite-path: /new
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /old, pathType: Exact, backend: { service: { name: web, port: { number: 80 } } } }]
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/api }
    expect: { status: 200, backend: default/web, upstream: { path: /v2 } }
  - request: { url: 'http://shop.example.com/api/users?a=1' }
    expect: { status: 200, backend: default/web, upstream: { path: '/v2/users?a=1' } }
  - request: { url: http://shop.example.com/app/main.js }
    expect: { status: 200, backend: default/web, upstream: { path: /main.js } }
  - request: { url: http://shop.example.com/app }
    expect: { status: 200, backend: default/web, upstream: { path: / } }
  - request: { url: http://shop.example.com/old }
    expect: { status: 200, backend: default/web, upstream: { path: /new } }
