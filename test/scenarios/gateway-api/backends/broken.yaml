name: a broken backend's share fails, and is not handed on
source: { basis: docs, ref: Gateway API v1.6.1, note: 'The last two statuses are our choice.' }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80, weight: 3 }, { name: absent, port: 80, weight: 1 }]
        - matches: [{ path: { value: '/down' } }]
          backendRefs: [{ name: down, port: 80 }]
        - matches: [{ path: { value: '/drained' } }]
          backendRefs: [{ name: web, port: 80, weight: 0 }]
        - matches: [{ path: { value: '/extension' } }]
          filters:
            - type: ExtensionRef
              extensionRef: { group: example.com, kind: Login, name: absent }
          backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
  default/down: { down: true }
steps:
  - request: { url: 'http://shop.example.com/' }
    repeat: 1000
    expect: { status: [200, 500], split: { default/web: 0.75 } }
  - request: { url: 'http://shop.example.com/down' }
    expect: { status: 503, backend: null }
  - request: { url: 'http://shop.example.com/drained' }
    expect: { status: 500 }
  - request: { url: 'http://shop.example.com/extension' }
    expect: { status: 500 }
