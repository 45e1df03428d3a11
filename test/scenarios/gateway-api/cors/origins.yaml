name: an origin is its scheme, host and port, and only a preflight is answered by the gateway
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
        - filters:
            - type: CORS
              cors: { allowOrigins: ['https://*.example.com:443'], allowMethods: [PUT] }
          backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
steps:
  - request: { url: 'http://shop.example.com/', headers: { origin: 'https://a.b.example.com' } }
    expect: { backend: default/web, headers: { access-control-allow-origin: 'https://a.b.example.com' } }
  - request: { url: 'http://shop.example.com/', headers: { origin: 'https://example.com' } }
    expect: { backend: default/web, headers: { access-control-allow-origin: null } }
  - request: { url: 'http://shop.example.com/', headers: { origin: 'http://a.example.com' } }
    expect: { backend: default/web, headers: { access-control-allow-origin: null } }
  - request: { url: 'http://shop.example.com/', headers: { origin: 'https://a.example.com:8443' } }
    expect: { backend: default/web, headers: { access-control-allow-origin: null } }
  - request: { url: 'http://shop.example.com/', method: OPTIONS, headers: { origin: 'https://a.example.com' } }
    expect: { backend: default/web }
  - request:
      url: 'http://shop.example.com/'
      method: OPTIONS
      headers: { origin: 'https://a.example.com', access-control-request-method: PUT }
    expect: { backend: null, headers: { access-control-allow-methods: PUT, access-control-max-age: '5' } }
