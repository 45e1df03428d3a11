name: a canary of a regex route needs use-regex itself
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go; higress pkg/ingress/kube/annotations/annotations.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/rewrite-target: /$1
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /a/(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
              - path: /b/(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: a-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /a/(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web-v2, port: { number: 80 } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
        nginx.ingress.kubernetes.io/use-regex: 'true'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - path: /b/(.*)
                pathType: ImplementationSpecific
                backend: { service: { name: web-v2, port: { number: 80 } } }
  - apiVersion: v1
    kind: Service
    metadata: { name: web }
    spec: { selector: { app: web }, ports: [{ name: http, port: 80 }] }
  - apiVersion: v1
    kind: Service
    metadata: { name: web-v2 }
    spec: { selector: { app: web-v2 }, ports: [{ name: http, port: 80 }] }
steps:
  - request: { url: http://shop.example.com/a/x }
    expect: { status: 200, backend: default/web, upstream: { path: /x } }
  - request: { url: http://shop.example.com/b/x }
    expect: { status: 200, backend: default/web-v2, upstream: { path: /x } }
