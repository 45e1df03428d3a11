gateway: apisix
external: [Service/web, Gateway/edge]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - &consumer
    apiVersion: apisix.apache.org/v1alpha1
    kind: Consumer
    metadata: { name: ann }
    spec:
      gatewayRef: { name: edge }
      credentials: [{ type: key-auth, name: main, secretRef: { name: ann, namespace: vault } }]
  - &secret
    apiVersion: v1
    kind: Secret
    metadata: { name: ann, namespace: vault }
    stringData: { key: test-only }
fixed:
  - *httproute
  - *consumer
  - *secret
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ReferenceGrant
    metadata: { name: consumers, namespace: vault }
    spec:
      from: [{ group: apisix.apache.org, kind: Consumer, namespace: default }]
      to: [{ group: '', kind: Secret }]
