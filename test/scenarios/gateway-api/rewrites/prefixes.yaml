name: a replaced prefix ignores trailing slashes, and keeps the query and the Host
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/old/' } }]
          filters:
            - type: URLRewrite
              urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: '/new/' } }
          backendRefs: [{ name: web, port: 80 }]
        - matches: [{ path: { value: '/strip' } }]
          filters:
            - type: URLRewrite
              urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: '' } }
          backendRefs: [{ name: web, port: 80 }]
        - filters:
            - type: URLRewrite
              urlRewrite: { path: { type: ReplacePrefixMatch, replacePrefixMatch: '/base' } }
          backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
steps:
  - request: { url: 'http://shop.example.com/old' }
    expect: { upstream: { path: '/new' } }
  - request: { url: 'http://shop.example.com/old/' }
    expect: { upstream: { path: '/new/' } }
  - request: { url: 'http://shop.example.com/old/a?b=1' }
    expect: { upstream: { path: '/new/a?b=1', host: shop.example.com } }
  - request: { url: 'http://shop.example.com/strip' }
    expect: { upstream: { path: '/' } }
  - request: { url: 'http://shop.example.com/strip/old' }
    expect: { upstream: { path: '/old' } }
  - request: { url: 'http://shop.example.com/other' }
    expect: { upstream: { path: '/base/other' } }
