name: a grant is in the target's namespace, and names the route's kind and the Service
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_edge.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ReferenceGrant
    metadata: { name: allow, namespace: shop }
    spec:
      from: [{ group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: default }]
      to: [{ group: '', kind: Service, name: web }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ReferenceGrant
    metadata: { name: allow, namespace: ops }
    spec:
      from: [{ group: gateway.networking.k8s.io, kind: Gateway, namespace: default }]
      to: [{ group: '', kind: Service }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - matches: [{ path: { value: '/shop/web' } }]
          backendRefs: [{ name: web, port: 80, namespace: shop }]
        - matches: [{ path: { value: '/shop/admin' } }]
          backendRefs: [{ name: admin, port: 80, namespace: shop }]
        - matches: [{ path: { value: '/ops/web' } }]
          backendRefs: [{ name: web, port: 80, namespace: ops }]
backends:
  shop/web: {}
  shop/admin: {}
  ops/web: {}
steps:
  - request: { url: 'http://shop.example.com/shop/web' }
    expect: { backend: shop/web }
  - request: { url: 'http://shop.example.com/shop/admin' }
    expect: { status: 500 }
  - request: { url: 'http://shop.example.com/ops/web' }
    expect: { status: 500 }
