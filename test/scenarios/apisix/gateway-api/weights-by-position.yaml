name: 'after a drop, weights go by position in the original list'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: {}, default/next: {}, default/beta: { down: true } }
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs:
            - { name: beta, port: 80, weight: 10 }
            - { name: web, port: 80, weight: 80 }
            - { name: next, port: 80, weight: 10 }
steps:
  - request: { url: 'http://shop.example.com/' }
    repeat: 90
    expect: { split: { default/web: 0.111, default/next: 0.889 }, tolerance: 0.01 }
