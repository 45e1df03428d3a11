name: there is no timeout by default, or with 0, or with a unit
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/timeout.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/route.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a }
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
        higress.ingress.kubernetes.io/timeout: '0'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: c
      annotations:
        higress.ingress.kubernetes.io/timeout: '5s'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /c, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: { responses: [{ delayMs: 30000 }] } }
steps:
  - request: { url: http://shop.example.com/a }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/b }
    expect: { status: 200, backend: default/web }
  - request: { url: http://shop.example.com/c }
    expect: { status: 200, backend: default/web }
