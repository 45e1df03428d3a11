name: 'a redirect''s path is ignored, and its port always shows'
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
        - filters:
            - type: RequestRedirect
              requestRedirect: { scheme: https, port: 443, path: { type: ReplaceFullPath, replaceFullPath: /new } }
backends: {}
steps:
  - request: { url: 'http://shop.example.com/old?q=1' }
    expect: { status: 302, headers: { location: 'https://shop.example.com:443/old?q=1' } }
