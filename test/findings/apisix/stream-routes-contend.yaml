gateway: apisix
external: [Service/web, Service/next, GatewayProxy/config]
faulty:
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: tcp, protocol: TCP, port: 5432 }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: TCPRoute
    metadata: { name: cache }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: next, port: 80 }] }] }
fixed:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      stream:
        - { name: db, protocol: TCP, match: { ingressPort: 5432 }, backend: { serviceName: web, servicePort: 80 } }
        - { name: cache, protocol: TCP, match: { ingressPort: 6379 }, backend: { serviceName: next, servicePort: 80 } }
