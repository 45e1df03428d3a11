name: a trailing slash breaks a prefix rewrite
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
          matches: [{ path: { type: PathPrefix, value: /strip } }]
          filters: [{ type: URLRewrite, urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: / } } }]
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: PathPrefix, value: /double } }]
          filters: [{ type: URLRewrite, urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: /v2/ } } }]
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: PathPrefix, value: / } }]
          filters: [{ type: URLRewrite, urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: /root } } }]
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/strip/x' }
    expect: { upstream: { path: /x } }
  - request: { url: 'http://shop.example.com/strip' }
    expect: { upstream: { path: / } }
  - request: { url: 'http://shop.example.com/double/x' }
    expect: { upstream: { path: /v2//x } }
  - request: { url: 'http://shop.example.com/' }
    expect: { upstream: { path: /root } }
  - request: { url: 'http://shop.example.com/x' }
    expect: { upstream: { path: /x } }
