name: client certificates are checked on HTTPS, unless an empty perPort entry turns that off
source: { basis: docs, ref: Gateway API v1.6.1 }
gateway: gateway-api
manifests:
  - ../_certificates.yaml
  - apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: { name: edge }
    spec:
      gatewayClassName: any
      listeners:
        - { name: http, protocol: HTTP, port: 80 }
        - name: https
          protocol: HTTPS
          port: 443
          tls: { certificateRefs: [{ name: tls }] }
        - name: open
          protocol: HTTPS
          port: 8443
          tls: { certificateRefs: [{ name: tls }] }
      tls:
        frontend:
          default:
            validation:
              caCertificateRefs: [{ group: '', kind: ConfigMap, name: clients }]
          perPort: [{ port: 8443, tls: {} }]
  - apiVersion: gateway.networking.k8s.io/v1
    kind: HTTPRoute
    metadata: { name: web }
    spec:
      parentRefs: [{ name: edge }]
      rules:
        - backendRefs: [{ name: web, port: 80 }]
backends:
  default/web: {}
steps:
  - request:
      url: 'https://shop.example.com'
      tls: &trusted
        clientCertPem: |
          -----BEGIN CERTIFICATE-----
          MIIBHDCBxAIUBwyEaSCh5OqgpISyEF8zyVnqs9owCgYIKoZIzj0EAwIwEjEQMA4G
          A1UEAwwHVGVzdCBDQTAeFw0yNzAxMDIxOTQ1MDdaFw0zMTAyMTAxOTQ1MDdaMBEx
          DzANBgNVBAMMBmNsaWVudDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABJwTMdrJ
          tACErRDu3VqSQmq73Di3HOHyNZkxEen7PBFRT4N7oKWKfqCIpsBs/yKxYj8Y3Zh2
          C2J9mIfsxp5m2sAwCgYIKoZIzj0EAwIDRwAwRAIgesLC6r0a5XpC3rt/iGXe8Va/
          wClsBvpuJWkW3ZfnDrQCIHkaSVpOzxHZ9kWYEsu04uVmlpR9agnyVJGMJap6ukzA
          -----END CERTIFICATE-----
    expect: { backend: default/web }
  - request:
      url: 'https://shop.example.com'
      tls:
        clientCertPem: |
          -----BEGIN CERTIFICATE-----
          MIIBezCCASGgAwIBAgIUQS1gweJ7xeWyBxraMsBFNOT2OvQwCgYIKoZIzj0EAwIw
          EzERMA8GA1UEAwwIc3RyYW5nZXIwHhcNMjcwMTAyMTk0NTA3WhcNNDYxMjI4MTk0
          NTA3WjATMREwDwYDVQQDDAhzdHJhbmdlcjBZMBMGByqGSM49AgEGCCqGSM49AwEH
          A0IABK9JUnCzAKMClJriByRgnxLRKqnL/X6PXa+tBPPt0ioAptHj8Vs/GYKtQ56T
          dd6/Bf1q5yShH8MQPcY33X+YfFyjUzBRMB0GA1UdDgQWBBTlesnDZ+8YG0dwZ7n9
          rsattDPx+DAfBgNVHSMEGDAWgBTlesnDZ+8YG0dwZ7n9rsattDPx+DAPBgNVHRMB
          Af8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIQDtjc8NAQgV7Qz4/X7O3xeNx9Im
          r2m7/1OPSpZM+cNktQIgfEu4dZI82GOX+Yn57j+Yh9Rq/IPYXW/xVxfCx3wd0yE=
          -----END CERTIFICATE-----
    expect: { status: 0 }
  - request: { url: 'https://shop.example.com' }
    expect: { status: 0 }
  - request: { url: 'https://shop.example.com:8443' }
    expect: { backend: default/web }
  - request: { url: 'http://shop.example.com/' }
    expect: { backend: default/web }
  - name: two years on, the certificate has expired
    advanceMs: 63072000000
  - request: { url: 'https://shop.example.com', tls: *trusted }
    expect: { status: 0 }
