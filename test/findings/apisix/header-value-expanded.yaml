gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          filters: [{ type: RequestHeaderModifier, requestHeaderModifier: { set: [{ name: x-tier, value: '$gold' }] } }]
fixed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          filters: [{ type: RequestHeaderModifier, requestHeaderModifier: { set: [{ name: x-tier, value: gold }] } }]
