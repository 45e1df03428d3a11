gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - { backendRefs: [{ name: web, port: 80 }], matches: [{ path: { type: RegularExpression, value: '/v[0-9]' } }] }
fixed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: RegularExpression, value: '^/v[0-9]$' } }]
