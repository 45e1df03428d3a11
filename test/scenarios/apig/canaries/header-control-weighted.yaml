name: header control follows the destination in a weighted split
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/canary.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/route.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/response-header-control-add: x-stage production
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths:
              - { path: /on, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
              - { path: /off, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: on-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '100'
        higress.ingress.kubernetes.io/response-header-control-add: x-stage gray
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /on, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: off-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-weight: '0'
        higress.ingress.kubernetes.io/response-header-control-add: x-stage gray
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /off, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: {} }
steps:
  - request: { url: http://shop.example.com/on }
    expect: { status: 200, backend: default/web-v2, headers: { x-stage: gray } }
  - request: { url: http://shop.example.com/off }
    expect: { status: 200, backend: default/web, headers: { x-stage: production } }
