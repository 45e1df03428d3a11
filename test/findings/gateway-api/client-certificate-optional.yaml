gateway: gateway-api
external: [Secret/default/tls, ConfigMap/default/clients]
faulty:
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
              mode: AllowInsecureFallback
              caCertificateRefs: [{ group: '', kind: ConfigMap, name: clients }]
fixed:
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
