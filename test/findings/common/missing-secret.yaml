gateway: gateway-api
faulty:
  - { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge },
      spec: { gatewayClassName: any,
        listeners: [{ name: https, protocol: HTTPS, port: 443, tls: { certificateRefs: [{ name: cert }] } }] } }
  - &service { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { ports: [{ port: 80 }] } }
  - &route { apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: { name: web },
      spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] } }
fixed:
  - { apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: { name: edge, annotations: { cdk8s-gateway/external: Secret/cert } },
      spec: { gatewayClassName: any,
        listeners: [{ name: https, protocol: HTTPS, port: 443, tls: { certificateRefs: [{ name: cert }] } }] } }
  - *service
  - *route
