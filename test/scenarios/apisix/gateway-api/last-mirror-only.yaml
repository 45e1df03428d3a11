name: 'only the last mirror counts, and it gets every request'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          filters:
            - { type: RequestMirror, requestMirror: { backendRef: { name: beta, port: 80 }, percent: 1 } }
            - { type: RequestMirror, requestMirror: { backendRef: { name: next, port: 80 }, percent: 1 } }
backends: { default/web: {}, default/next: {}, default/beta: {} }
steps:
  - request: { url: 'http://shop.example.com/' }
    repeat: 5
    expect: { mirrors: [default/next] }
