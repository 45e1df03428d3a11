name: a path outranks a method, a method headers, and headers query parameters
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
        - matches: [{ queryParams: [{ name: q, value: '1' }] }]
          backendRefs: [{ name: query, port: 80 }]
        - matches: [{ headers: [{ name: X-A, value: 'on' }] }]
          backendRefs: [{ name: header, port: 80 }]
        - matches: [{ headers: [{ name: x-a, value: 'on' }, { name: x-b, value: 'on' }] }]
          backendRefs: [{ name: headers, port: 80 }]
        - matches: [{ method: PUT }]
          backendRefs: [{ name: method, port: 80 }]
        - matches: [{ path: { value: '/a/' } }]
          backendRefs: [{ name: prefix, port: 80 }]
        - matches: [{ path: { type: Exact, value: '/a' } }]
          backendRefs: [{ name: exact, port: 80 }]
backends:
  default/query: {}
  default/header: {}
  default/headers: {}
  default/method: {}
  default/prefix: {}
  default/exact: {}
steps:
  - request: { url: 'http://shop.example.com/?q=1' }
    expect: { backend: default/query }
  - request: { url: 'http://shop.example.com/?Q=1' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/?q=1', headers: { x-a: 'on' } }
    expect: { backend: default/header }
  - request: { url: 'http://shop.example.com/', headers: { x-a: 'ON' } }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/', headers: { x-a: 'on', x-b: 'on' } }
    expect: { backend: default/headers }
  - request: { url: 'http://shop.example.com/', method: PUT, headers: { x-a: 'on', x-b: 'on' } }
    expect: { backend: default/method }
  - request: { url: 'http://shop.example.com/a/b', method: PUT }
    expect: { backend: default/prefix }
  - request: { url: 'http://shop.example.com/a/' }
    expect: { backend: default/prefix }
  - request: { url: 'http://shop.example.com/a?x=1' }
    expect: { backend: default/exact }
  - request: { url: 'http://shop.example.com/ab' }
    expect: { status: 404 }
  - request: { url: 'http://shop.example.com/A' }
    expect: { status: 404 }
