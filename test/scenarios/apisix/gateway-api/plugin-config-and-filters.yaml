name: 'a PluginConfig fails open, wipes an earlier filter, and crashes a later one'
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
manifests:
  - '../_wiring.yaml'
  - '../_edge.yaml'
  - apiVersion: apisix.apache.org/v1alpha1
    kind: PluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: proxy-rewrite, config: { host: inner.example.com } }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: open }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: PathPrefix, value: /open } }]
          filters:
            - { type: ExtensionRef, extensionRef: { group: apisix.apache.org, kind: PluginConfig, name: absent } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: wiped }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: PathPrefix, value: /wiped } }]
          filters:
            - { type: RequestHeaderModifier, requestHeaderModifier: { set: [{ name: x-tier, value: gold }] } }
            - { type: ExtensionRef, extensionRef: { group: apisix.apache.org, kind: PluginConfig, name: plugins } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: crash }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          matches: [{ path: { type: PathPrefix, value: /crash } }]
          filters:
            - { type: ExtensionRef, extensionRef: { group: apisix.apache.org, kind: PluginConfig, name: plugins } }
            - { type: RequestHeaderModifier, requestHeaderModifier: { set: [{ name: x-tier, value: gold }] } }
backends: { default/web: {} }
steps:
  - request: { url: 'http://shop.example.com/open' }
    expect: { status: 200 }
  - request: { url: 'http://shop.example.com/wiped' }
    expect: { upstream: { host: inner.example.com, headers: { x-tier: null } } }
  - request: { url: 'http://shop.example.com/crash' }
    expect: { status: 404 }
