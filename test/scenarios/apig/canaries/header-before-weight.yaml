name: a header canary is tried before a weighted one
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress pkg/ingress/kube/annotations/canary.go
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a-weight
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b-header
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-canary
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v3, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {}, default/web-v3: {} }
steps:
  - request: { url: http://shop.example.com/, headers: { x-canary: always } }
    repeat: 20
    expect: { status: 200, backend: default/web-v3 }
  - request: { url: http://shop.example.com/ }
    repeat: 20
    expect: { status: 200, backend: default/web-v2 }
  - request: { url: http://shop.example.com/, headers: { x-canary: never } }
    repeat: 20
    expect: { status: 200, backend: default/web-v2 }
