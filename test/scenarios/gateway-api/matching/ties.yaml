name: a tie goes to the oldest route, then by name, and never by file order
source: { basis: docs, ref: Gateway API v1.6.1, note: 'That undated routes are newest is our choice.' }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: b }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/dated' } }, { path: { value: '/undated' } }]
          backendRefs: [{ name: b, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: a }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/dated' } }, { path: { value: '/undated' } }]
          backendRefs: [{ name: a, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: z, creationTimestamp: '2029-01-01T00:00:00Z' }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/dated' } }]
          backendRefs: [{ name: z, port: 80 }]
backends:
  default/a: {}
  default/b: {}
  default/z: {}
steps:
  - request: { url: 'http://shop.example.com/dated' }
    expect: { backend: default/z }
  - request: { url: 'http://shop.example.com/undated' }
    expect: { backend: default/a }
