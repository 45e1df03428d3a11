name: 'on one path: method, then headers, then query, then no condition'
source:
  basis: source-read
  ref: higress pkg/ingress/kube/common/tool.go; higress pkg/ingress/kube/annotations/match.go
  note: Uses an annotation that only open-source Higress documents, hence the higress.io prefix.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a }
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: plain, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.io/exact-match-query-v: '2'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: by-query, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: c
      annotations:
        higress.io/exact-match-header-x-v: '2'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: by-header, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: d
      annotations:
        higress.io/match-method: POST
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: by-method, port: { number: 80 } } } }]
backends: { default/plain: {}, default/by-query: {}, default/by-header: {}, default/by-method: {} }
steps:
  - request: { url: 'http://shop.example.com/api?v=2', method: POST, headers: { x-v: '2' } }
    expect: { status: 200, backend: default/by-method }
  - request: { url: 'http://shop.example.com/api?v=2', headers: { x-v: '2' } }
    expect: { status: 200, backend: default/by-header }
  - request: { url: 'http://shop.example.com/api?v=2' }
    expect: { status: 200, backend: default/by-query }
  - request: { url: http://shop.example.com/api }
    expect: { status: 200, backend: default/plain }
