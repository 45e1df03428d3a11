name: match-method splits on spaces; a comma list sets no condition
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/match.go
  note: Uses an annotation that only open-source Higress documents, hence the higress.io prefix.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a
      annotations:
        higress.io/match-method: get head
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.io/match-method: GET,HEAD
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/a, method: DELETE }
    expect: { status: 404, backend: null }
  - request: { url: http://shop.example.com/b, method: DELETE }
    expect: { status: 200, backend: default/web }
