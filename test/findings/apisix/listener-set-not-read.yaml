gateway: apisix
external: [Service/web, GatewayProxy/config]
faulty:
  - &httproute
    apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: http, protocol: HTTP, port: 80 }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: ListenerSet
    metadata: { name: more }
    spec: { parentRef: { name: edge }, listeners: [{ name: more, protocol: HTTP, port: 8080 }] }
fixed:
  - *httproute
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: http, protocol: HTTP, port: 80 }, { name: more, protocol: HTTP, port: 8080 }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
