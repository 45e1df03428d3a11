name: 'a method beats headers, headers beat a query, and then the earlier rule wins'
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
        - { backendRefs: [{ name: web, port: 80 }], matches: [{ queryParams: [{ name: q, value: '1' }] }] }
        - { backendRefs: [{ name: next, port: 80 }], matches: [{ headers: [{ name: X-Env, value: test }] }] }
        - { backendRefs: [{ name: beta, port: 80 }], matches: [{ method: POST }] }
        - { backendRefs: [{ name: web, port: 80 }] }
        - { backendRefs: [{ name: next, port: 80 }] }
backends: { default/web: {}, default/next: {}, default/beta: {} }
steps:
  - request: { url: 'http://shop.example.com/?q=1', method: POST, headers: { x-env: test } }
    expect: { backend: default/beta }
  - request: { url: 'http://shop.example.com/?q=1', headers: { x-env: test } }
    expect: { backend: default/next }
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: default/web }
