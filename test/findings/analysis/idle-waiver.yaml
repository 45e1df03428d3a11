gateway: gateway-api
faulty:
  - &gateway { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge },
      spec: { gatewayClassName: any, listeners: [{ name: http, protocol: HTTP, port: 80 }] } }
  - { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web,
      annotations: { cdk8s-gateway/waive.missing-servce: It is installed by another chart. } },
      spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] } }
fixed:
  - *gateway
  - { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web,
      annotations: { cdk8s-gateway/waive.missing-service: It is installed by another chart. } },
      spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] } }
