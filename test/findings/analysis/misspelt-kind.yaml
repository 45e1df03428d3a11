gateway: gateway-api
faulty:
  - &gateway { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge },
      spec: { gatewayClassName: any, listeners: [{ name: http, protocol: HTTP, port: 80 }] } }
  - &service { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { ports: [{ port: 80 }] } }
  - &route { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web },
      spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] } }
  - { apiVersion: gateway.networking.k8s.io/v1, kind: HttpRoute, metadata: { name: admin }, spec: {} }
fixed:
  - *gateway
  - *service
  - *route
