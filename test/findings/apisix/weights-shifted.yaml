gateway: apisix
external: [Service/web, Service/next, Service/beta, Gateway/edge]
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs:
            - { name: web, port: 80, weight: 80 }
            - { name: next, port: 80, weight: 10 }
            - { name: beta, port: 80, weight: 10 }
fixed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules: [{ backendRefs: [{ name: web, port: 80, weight: 90 }, { name: next, port: 80, weight: 10 }] }]
