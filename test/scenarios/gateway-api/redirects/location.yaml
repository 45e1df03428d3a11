name: the port of Location is the filter's, the scheme's or the listener's, never that of Host
source: { basis: docs, ref: Gateway API v1.6.1, note: 'Keeping the query is our choice.' }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 8080 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/host' } }]
          filters:
            - type: RequestRedirect
              requestRedirect: { hostname: new.example.com }
        - matches: [{ path: { value: '/scheme' } }]
          filters:
            - type: RequestRedirect
              requestRedirect: { scheme: https, statusCode: 308 }
        - matches: [{ path: { value: '/port' } }]
          filters:
            - type: RequestRedirect
              requestRedirect: { port: 80, path: { type: ReplacePrefixMatch, replacePrefixMatch: / } }
steps:
  - request: { url: 'http://a.test:8080/host?q=1', headers: { host: 'a.test:99' } }
    expect: { status: 302, headers: { location: 'http://new.example.com:8080/host?q=1' } }
  - request: { url: 'http://a.test:8080/scheme' }
    expect: { status: 308, headers: { location: 'https://a.test/scheme' } }
  - request: { url: 'http://a.test:8080/port/b' }
    expect: { status: 302, headers: { location: 'http://a.test/b' } }
