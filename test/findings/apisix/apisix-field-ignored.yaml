gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules: [{ backendRefs: [{ name: web, port: 80 }], timeouts: { request: '5s' } }]
fixed:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: apisix.apache.org/v1alpha1
    kind: BackendTrafficPolicy
    metadata: { name: policy }
    spec: { targetRefs: [{ group: '', kind: Service, name: web }], timeout: { read: '5s' } }
