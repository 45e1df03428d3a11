name: a mirror's answer changes nothing, and one that does not resolve is dropped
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
            - type: RequestMirror
              requestMirror: { backendRef: { name: failing, port: 80 } }
            - type: RequestMirror
              requestMirror: { backendRef: { name: absent, port: 80 } }
            - type: RequestMirror
              requestMirror: { backendRef: { name: audit, port: 80, namespace: ops } }
          backendRefs: [{ name: web, port: 80 }]
        - matches: [{ path: { value: '/sampled' } }]
          filters:
            - type: RequestMirror
              requestMirror: { backendRef: { name: failing, port: 80 }, fraction: { numerator: 1, denominator: 4 } }
          backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
  default/failing: { responses: [{ status: 500, delayMs: 60000 }] }
  ops/audit: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { status: 200, mirrors: [default/failing] }
  - request: { url: 'http://shop.example.com/sampled' }
    repeat: 1000
    expect: { mirrorShare: 0.25 }
