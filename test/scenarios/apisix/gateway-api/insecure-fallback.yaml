name: with AllowInsecureFallback a listener gets no certificate
source: { basis: source-read, ref: apisix-ingress-controller 2.2.0 }
gateway: apisix
external: [ConfigMap/clients]
manifests:
  - '../_wiring.yaml'
  - '../_shop-tls.yaml'
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: apisix
      listeners: [{ name: https, protocol: HTTPS, port: 443, tls: { certificateRefs: [{ name: shop-tls }] } }]
      infrastructure: { parametersRef: { group: apisix.apache.org, kind: GatewayProxy, name: config } }
      tls:
        frontend:
          default:
            validation:
              mode: AllowInsecureFallback
              caCertificateRefs: [{ group: '', kind: ConfigMap, name: clients }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec: { parentRefs: [{ name: edge }], rules: [{ backendRefs: [{ name: web, port: 80 }] }] }
backends: { default/web: {} }
steps:
  - request: { url: 'https://shop.example.com/' }
    expect: { status: 0 }
