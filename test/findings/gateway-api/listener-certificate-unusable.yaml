gateway: gateway-api
external: [Service/default/web, Secret/default/tls]
_shared: &shared
  - apiVersion: v1
    kind: Secret
    metadata: { name: notes }
    stringData:
      tls.crt: not a certificate
      tls.key: unread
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
          tls: { certificateRefs: [{ name: notes }] }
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
