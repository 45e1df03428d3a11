gateway: apisix
external: [Service/web, Secret/shop-tls, GatewayProxy/config]
faulty:
  - &gateway
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners:
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: shop-tls }] }
          hostname: shop.example.com
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
fixed:
  - *gateway
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          filters:
            - { type: ExtensionRef, extensionRef: { group: apisix.apache.org, kind: PluginConfig, name: plugins } }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: PluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: redirect, config: { http_to_https: true } }] }
