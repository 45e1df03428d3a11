gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: Consumer
    metadata: { name: ann }
    spec: { gatewayRef: { name: egde }, credentials: [{ type: key-auth, name: main, config: { key: test-only } }] }
fixed:
  - *httproute
  - apiVersion: apisix.apache.org/v1alpha1
    kind: Consumer
    metadata: { name: ann }
    spec: { gatewayRef: { name: edge }, credentials: [{ type: key-auth, name: main, config: { key: test-only } }] }
