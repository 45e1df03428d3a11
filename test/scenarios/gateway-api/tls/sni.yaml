name: the SNI picks the listener, and a Host for another one is misdirected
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
        - name: shop
          protocol: HTTPS
          port: 443
          hostname: 'shop.example.com'
          tls: { certificateRefs: [{ name: tls }] }
        - name: eu
          protocol: HTTPS
          port: 443
          hostname: '*.eu.example.com'
          tls: { certificateRefs: [{ name: tls }] }
        - name: broken
          protocol: HTTPS
          port: 443
          hostname: 'old.example.com'
          tls: { certificateRefs: [{ name: absent }] }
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
  - request: { url: 'https://shop.example.com' }
    expect: { backend: default/web }
  - request: { url: 'https://a.eu.example.com', headers: { host: b.eu.example.com } }
    expect: { backend: default/web }
  - request: { url: 'https://shop.example.com', headers: { host: a.eu.example.com } }
    expect: { status: 421 }
  - request: { url: 'https://shop.example.com', headers: { host: example.org } }
    expect: { status: 404 }
  - request: { url: 'https://example.org' }
    expect: { status: 0 }
  - request: { url: 'https://shop.example.com', tls: { sni: '' } }
    expect: { status: 0 }
  - request: { url: 'https://old.example.com' }
    expect: { status: 0 }
