gateway: gateway-api
external: [Service/default/web]
_shared: &shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
        - { name: shop, protocol: HTTP, port: 80, hostname: 'shop.example.com' }
faulty:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge, sectionName: http }]
      hostnames: [shop.example.com]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
fixed:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge, sectionName: shop }]
      hostnames: [shop.example.com]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
