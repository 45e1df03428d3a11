name: retries and their backoff stay within the request timeout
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
        - matches: [{ path: { value: '/slow' } }]
          backendRefs: [{ name: slow, port: 80 }]
          timeouts: { request: 1m30s }
        - matches: [{ path: { value: '/patient' } }]
          backendRefs: [{ name: slow, port: 80 }]
          timeouts: { request: 0s }
        - matches: [{ path: { value: '/flaky' } }]
          backendRefs: [{ name: flaky, port: 80 }]
          retry: { codes: [503], attempts: 2 }
        - matches: [{ path: { value: '/failing' } }]
          backendRefs: [{ name: failing, port: 80 }]
          retry: { codes: [503], attempts: 2 }
        - matches: [{ path: { value: '/backoff' } }]
          backendRefs: [{ name: failing, port: 80 }]
          retry: { codes: [503], attempts: 9, backoff: 400ms }
          timeouts: { request: 1s }
backends:
  default/slow: { responses: [{ delayMs: 89000 }, { delayMs: 91000 }] }
  default/flaky: { responses: [{ reset: true }, { status: 503 }, { status: 500 }] }
  default/failing: { responses: [{ status: 503 }] }
steps:
  - request: { url: 'http://shop.example.com/slow' }
    repeat: 2
    expect: { statuses: [200, 504] }
  - request: { url: 'http://shop.example.com/patient' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/flaky' }
    expect: { status: 500, attempts: 3 }
  - request: { url: 'http://shop.example.com/failing' }
    expect: { status: 503, attempts: 3 }
  - request: { url: 'http://shop.example.com/backoff' }
    expect: { status: 504, attempts: 3 }
