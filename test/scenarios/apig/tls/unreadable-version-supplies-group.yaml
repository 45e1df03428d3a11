name: an older Ingress's unreadable version still supplies the host's TLS settings
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/downstreamtls.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      creationTimestamp: 2029-01-01T00:00:00Z
      annotations:
        higress.ingress.kubernetes.io/tls-max-protocol-version: '1.3'
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: api
      creationTimestamp: 2029-01-02T00:00:00Z
      annotations:
        higress.ingress.kubernetes.io/tls-min-protocol-version: TLSv1.3
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http:
            paths: [{ path: /api, pathType: Prefix, backend: { service: { name: api, port: { number: 80 } } } }]
backends: { default/web: {}, default/api: {} }
steps:
  - request: { url: https://shop.example.com/api, tls: { version: TLSv1.2 } }
    expect: { status: 200 }
