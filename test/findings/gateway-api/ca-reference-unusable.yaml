gateway: gateway-api
external: [Secret/default/tls, ConfigMap/default/clients, Service/default/web]
_shared: &shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
faulty:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: tls }] }
      tls:
        frontend:
          default:
            validation:
              caCertificateRefs: [{ group: '', kind: ConfigMap, name: client-ca }]
fixed:
  - *shared
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: tls }] }
      tls:
        frontend:
          default:
            validation:
              caCertificateRefs: [{ group: '', kind: ConfigMap, name: clients }]
