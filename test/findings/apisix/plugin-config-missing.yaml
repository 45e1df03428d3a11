gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
          filters:
            - { type: ExtensionRef, extensionRef: { group: apisix.apache.org, kind: PluginConfig, name: plugins } }
fixed:
  - *httproute
  - apiVersion: apisix.apache.org/v1alpha1
    kind: PluginConfig
    metadata: { name: plugins }
    spec: { plugins: [{ name: key-auth }] }
