name: tls-min-protocol-version refuses older clients
source: { basis: docs, ref: 'Alibaba''s documentation: APIG Ingress annotations' }
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/tls-min-protocol-version: TLSv1.2
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop-tls }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: shop-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVXNwNzNLR2pYdWtJZ0x0VDFXMHdtRjgxNzVjd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXd3UWMyaHZjQzVsZUdGdGNHeGxMbU52YlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJMU0lEUGlRZjlpWjg4ZS9IUHU3aGg1Um9IUHdZd0tHZFRnRUNKeC8KcGNlRGY2aHdwU1FxVFZ6Yk9PQkxOY2ZlbWlSNU96N0dsTGdudVZyZkhidUlKb21qTFRBck1Bd0dBMVVkRXdFQgovd1FDTUFBd0d3WURWUjBSQkJRd0VvSVFjMmh2Y0M1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBOU5qVnZjYm1JVlVidkdxKyswek5xZWdyaC9rOXh1U3NuQW9iTm5ERHd0Y0NJQjlrNk9PTGdiY0QKK1dRd3gwaXE0WGFKU0FDU3Roeit2ZGdIV2NHd3YrWkIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
backends: { default/web: {} }
steps:
  - request: { url: https://shop.example.com/, tls: { version: TLSv1.1 } }
    expect: { status: 0, backend: null }
  - request: { url: https://shop.example.com/, tls: { version: TLSv1.2 } }
    expect: { status: 200, backend: default/web }
  - request: { url: https://shop.example.com/, tls: { version: TLSv1.3 } }
    expect: { status: 200, backend: default/web }
