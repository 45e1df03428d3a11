gateway: gateway-api
external: [Service/web]
_spec: &spec { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
faulty:
  - &gateway { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge },
      spec: { gatewayClassName: any, listeners: [{ name: http, protocol: HTTP, port: 80 }] } }
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web, annotations: { nginx.ingress.kubernetes.io/whitelist-source-range: 10.0.0.0/8 } }
    spec: *spec
fixed:
  - *gateway
  - { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web }, spec: *spec }
