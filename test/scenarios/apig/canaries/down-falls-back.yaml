name: a header canary with no endpoints falls back to the base Service
source:
  basis: source-read
  ref: >-
    higress pkg/ingress/kube/annotations/canary.go; higress-group/envoy
    contrib/custom_cluster_plugins/cluster_fallback/source/filter.cc
gateway: apig
manifests:
  - ../_web.yaml
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web-canary
      annotations:
        nginx.ingress.kubernetes.io/canary: 'true'
        nginx.ingress.kubernetes.io/canary-by-header: x-canary
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /, pathType: Prefix, backend: { service: { name: web-v2, port: { number: 80 } } } }]
backends: { default/web: {}, default/web-v2: { down: true } }
steps:
  - request: { url: http://shop.example.com/, headers: { x-canary: always } }
    expect: { status: 200, backend: default/web }
