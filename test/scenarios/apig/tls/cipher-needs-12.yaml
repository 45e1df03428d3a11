name: a host with only GCM suites cannot speak TLS 1.1
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        nginx.ingress.kubernetes.io/ssl-cipher: ECDHE-RSA-AES128-GCM-SHA256
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
backends: { default/web: {} }
steps:
  - request: { url: https://shop.example.com, tls: { version: TLSv1.1 } }
    expect: { status: 0 }
  - request: { url: https://shop.example.com, tls: { version: TLSv1.2 } }
    expect: { status: 200 }
