name: the Gateway's listener wins, then the oldest set's, and a loser's other listeners serve
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: shop, protocol: HTTP, port: 80, hostname: 'shop.example.com' }
      allowedListeners: { namespaces: { from: Same } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ListenerSet
    metadata: { name: a-new, creationTimestamp: '2029-02-01T00:00:00Z' }
    spec:
      parentRef: { name: edge }
      listeners:
        - { name: blog, protocol: HTTP, port: 80, hostname: 'blog.example.com' }
        - { name: wiki, protocol: HTTP, port: 80, hostname: 'wiki.example.com' }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ListenerSet
    metadata: { name: z-old, creationTimestamp: '2029-01-01T00:00:00Z' }
    spec:
      parentRef: { name: edge }
      listeners:
        - { name: shop, protocol: HTTP, port: 80, hostname: 'shop.example.com' }
        - { name: blog, protocol: HTTP, port: 80, hostname: 'blog.example.com' }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ListenerSet
    metadata: { name: foreign, namespace: team }
    spec:
      parentRef: { name: edge, namespace: default }
      listeners:
        - { name: chat, protocol: HTTP, port: 80, hostname: 'chat.example.com' }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: new }
    spec:
      parentRefs: [{ kind: ListenerSet, name: a-new }]
      rules:
        - backendRefs: [{ name: new, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: old }
    spec:
      parentRefs: [{ kind: ListenerSet, name: z-old }]
      rules:
        - backendRefs: [{ name: old, port: 80 }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: chat, namespace: team }
    spec:
      parentRefs: [{ kind: ListenerSet, name: foreign }]
      rules:
        - backendRefs: [{ name: chat, port: 80 }]
backends:
  default/web: {}
  default/new: {}
  default/old: {}
  team/chat: {}
steps:
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: default/web }
  - request: { url: 'http://blog.example.com' }
    expect: { backend: default/old }
  - request: { url: 'http://wiki.example.com' }
    expect: { backend: default/new }
  - request: { url: 'http://chat.example.com' }
    expect: { status: 404 }
