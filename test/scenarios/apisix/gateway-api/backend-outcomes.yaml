name: 'invalid backends are dropped, and with none left the answer is 500 or 503'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
backends: { default/web: {}, default/next: { down: true } }
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { type: PathPrefix, value: /some } }]
          backendRefs: [{ name: absent, port: 80 }, { name: web, port: 80, weight: 0 }]
        - { backendRefs: [{ name: absent, port: 80 }], matches: [{ path: { type: PathPrefix, value: /invalid } }] }
        - { backendRefs: [{ name: next, port: 80 }], matches: [{ path: { type: PathPrefix, value: /empty } }] }
        - { matches: [{ path: { type: PathPrefix, value: /bare } }] }
steps:
  - request: { url: 'http://shop.example.com/some' }
    repeat: 4
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/invalid' }
    expect: { status: 500, body: No existing backendRef provided }
  - request: { url: 'http://shop.example.com/empty' }
    expect: { status: 503 }
  - request: { url: 'http://shop.example.com/bare' }
    expect: { status: 500 }
