name: TLS and its settings belong to the host, not the Ingress
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/downstreamtls.go; higress pkg/ingress/kube/ingressv1/controller.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: a }
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop-tls }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /a, pathType: Prefix, backend: { service: { name: a, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: b
      annotations:
        higress.ingress.kubernetes.io/tls-min-protocol-version: TLSv1.3
    spec:
      ingressClassName: apig
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /b, pathType: Prefix, backend: { service: { name: b, port: { number: 80 } } } }] }
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: blog }
    spec:
      ingressClassName: apig
      tls: [{ hosts: [blog.example.com], secretName: blog-tls }]
      rules:
        - host: blog.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: blog, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: shop-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVXNwNzNLR2pYdWtJZ0x0VDFXMHdtRjgxNzVjd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXd3UWMyaHZjQzVsZUdGdGNHeGxMbU52YlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJMU0lEUGlRZjlpWjg4ZS9IUHU3aGg1Um9IUHdZd0tHZFRnRUNKeC8KcGNlRGY2aHdwU1FxVFZ6Yk9PQkxOY2ZlbWlSNU96N0dsTGdudVZyZkhidUlKb21qTFRBck1Bd0dBMVVkRXdFQgovd1FDTUFBd0d3WURWUjBSQkJRd0VvSVFjMmh2Y0M1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBOU5qVnZjYm1JVlVidkdxKyswek5xZWdyaC9rOXh1U3NuQW9iTm5ERHd0Y0NJQjlrNk9PTGdiY0QKK1dRd3gwaXE0WGFKU0FDU3Roeit2ZGdIV2NHd3YrWkIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
  - apiVersion: v1
    kind: Secret
    metadata: { name: blog-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVTVpuZ0xsaVpJR0NkYzZqRnIzZTNWMDR4cnNrd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXd3UVlteHZaeTVsZUdGdGNHeGxMbU52YlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJNeXMvck5iemtMeDFUeUpScFAxZm5WWVFWOTl2TG9tR3B3YWVucTQKRUtrRkZac0ZFV1NydWRDQzc5U0NLaWczZE5NVTBQNzFCNHhzQXZHSGpoOHNUaEdqTFRBck1Bd0dBMVVkRXdFQgovd1FDTUFBd0d3WURWUjBSQkJRd0VvSVFZbXh2Wnk1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBOWhYcTdNdFlwcUxoVkxhUmVhazZOMXZnM20zR3dOUXM4ZDR0WG5MU29QQUNJREFIVjBmRVZ3QnMKTUFvRUxNTTdIeDMyM2p1cVc4bHlOQlhsNk1kQnVOU0IKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
backends: { default/a: {}, default/b: {}, default/blog: {} }
steps:
  - request: { url: https://shop.example.com/b, tls: { version: TLSv1.3 } }
    expect: { status: 200, backend: default/b }
  - request: { url: https://shop.example.com/a, tls: { version: TLSv1.2 } }
    expect: { status: 0, backend: null }
  - request: { url: https://blog.example.com/, tls: { version: TLSv1.2 } }
    expect: { status: 200, backend: default/blog }
