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
          MIIBHTCBxAIUb8mkki6VXwPwr7fxeLODd924h8YwCgYIKoZIzj0EAwIwEjEQMA4G
          A1UEAwwHVGVzdCBDQTAeFw0yNzAxMDIxOTQyNDFaFw0zMTAyMTAxOTQyNDFaMBEx
          DzANBgNVBAMMBmNsaWVudDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABCXxPUQ+
          ZU55F7hXAn64fXtAD/WnhmEitTVHj/I4nVw7VmdPapSEpqnYkUZNfS8m+8ErNwib
          ZvHgLhq71SfQ6P0wCgYIKoZIzj0EAwIDSAAwRQIhAKGNHfhfKI2opF56wNhWxHLW
          yVHkh339wu8sV/RvmhRXAiBQLwT61qYyxVf32rwxjlmcbYn5vrjQo2wTL4i+++Xy
          ug==
          -----END CERTIFICATE-----
    expect: { backend: default/web }
  - request:
      url: 'https://shop.example.com'
      tls:
        clientCertPem: |
          -----BEGIN CERTIFICATE-----
          MIIBfDCCASGgAwIBAgIUI2WsjEBJ1n5ge5Xvvbd5nG8H+GUwCgYIKoZIzj0EAwIw
          EzERMA8GA1UEAwwIc3RyYW5nZXIwHhcNMjcwMTAyMTk0MjQxWhcNNDYxMjI4MTk0
          MjQxWjATMREwDwYDVQQDDAhzdHJhbmdlcjBZMBMGByqGSM49AgEGCCqGSM49AwEH
          A0IABD/OViXDSz6Tbc0gwwTXgYbsYSckC5Hst4HDJ1ux/xQOxZZOcfqLmP8UDz+u
          swfEPuX0BevoKUOsVP/XRca/fpejUzBRMB0GA1UdDgQWBBQfYY/zcOfr/J3ZnR/W
          vnU/H+QPiTAfBgNVHSMEGDAWgBQfYY/zcOfr/J3ZnR/WvnU/H+QPiTAPBgNVHRMB
          Af8EBTADAQH/MAoGCCqGSM49BAMCA0kAMEYCIQDVFvCUalnWpyr0mBYODj3AqjWh
          EtTh9DC2uWmBvJ5XUgIhANot8XcNb6uAWjeXaPRSc5mAMjd4tKphmSvHB9j8DFGz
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
