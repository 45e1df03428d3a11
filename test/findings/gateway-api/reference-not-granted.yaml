gateway: gateway-api
external: [Service/shop/web]
_shared: &shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80, namespace: shop }]
faulty:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ReferenceGrant
    metadata: { name: allow, namespace: default }
    spec:
      from: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: default }]
      to: [{ group: '', kind: Service }]
fixed:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ReferenceGrant
    metadata: { name: allow, namespace: shop }
    spec:
      from: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: default }]
      to: [{ group: '', kind: Service }]
