name: mirror-percentage 0 copies nothing
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/mirror.go; higress-group/istio
    pilot/pkg/networking/core/v1alpha3/route/route.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/mirror-target-service: default/shadow
        higress.ingress.kubernetes.io/mirror-percentage: '0'
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/shadow: {}, default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    repeat: 50
    expect: { status: 200, backend: default/web, mirrors: [] }
