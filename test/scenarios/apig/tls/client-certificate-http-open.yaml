name: client certificates do not close port 80
source:
  basis: source-read
  ref: higress pkg/ingress/kube/annotations/downstreamtls.go; higress pkg/ingress/kube/ingressv1/controller.go
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
      annotations:
        higress.ingress.kubernetes.io/auth-tls-secret: shop-tls-cacert
    spec:
      ingressClassName: apig
      tls: [{ hosts: [shop.example.com], secretName: shop-tls }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: shop-tls-cacert }
    type: Opaque
    data:
      ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJTRENCNzZBREFnRUNBaFFjSThUdGhvcWkrQlA1OE9LZndTclFRa3pmSERBS0JnZ3Foa2pPUFFRREFqQWEKTVJnd0ZnWURWUVFEREE5RmVHRnRjR3hsSUZSbGMzUWdRMEV3SGhjTk1qQXdNVEF4TURBd01EQXdXaGNOTkRrdwpNVEF4TURBd01EQXdXakFhTVJnd0ZnWURWUVFEREE5RmVHRnRjR3hsSUZSbGMzUWdRMEV3V1RBVEJnY3Foa2pPClBRSUJCZ2dxaGtqT1BRTUJCd05DQUFROGlKUWxFR2pVbEhGTWpwNlFaUkc1SXFFVExwTlVkdVRTMVZFbE5LQVAKbm5iRFhGY1J5aHFHTmtVQjhiVXhCdjNDN1MrbjR1ZkRWU3JlcWprWTNjU3hveE13RVRBUEJnTlZIUk1CQWY4RQpCVEFEQVFIL01Bb0dDQ3FHU000OUJBTUNBMGdBTUVVQ0lRRGw2NDlVOFNwcDBJNk1BSzBQSHZISTJSSVFxMkNFCmFMdjh5WHpUNVB0d1d3SWdkOGYxMzZZVi9JdjZScTZXc3ZQN2E0MXYzNEgyUi9EaHdsVVVId3JBU1dNPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  - apiVersion: v1
    kind: Secret
    metadata: { name: shop-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJaRENDQVFxZ0F3SUJBZ0lVVXNwNzNLR2pYdWtJZ0x0VDFXMHdtRjgxNzVjd0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R3pFWk1CY0dBMVVFQXd3UWMyaHZjQzVsZUdGdGNHeGxMbU52YlRCWk1CTUdCeXFHClNNNDlBZ0VHQ0NxR1NNNDlBd0VIQTBJQUJMU0lEUGlRZjlpWjg4ZS9IUHU3aGg1Um9IUHdZd0tHZFRnRUNKeC8KcGNlRGY2aHdwU1FxVFZ6Yk9PQkxOY2ZlbWlSNU96N0dsTGdudVZyZkhidUlKb21qTFRBck1Bd0dBMVVkRXdFQgovd1FDTUFBd0d3WURWUjBSQkJRd0VvSVFjMmh2Y0M1bGVHRnRjR3hsTG1OdmJUQUtCZ2dxaGtqT1BRUURBZ05JCkFEQkZBaUVBOU5qVnZjYm1JVlVidkdxKyswek5xZWdyaC9rOXh1U3NuQW9iTm5ERHd0Y0NJQjlrNk9PTGdiY0QKK1dRd3gwaXE0WGFKU0FDU3Roeit2ZGdIV2NHd3YrWkIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQo=
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
backends: { default/web: {} }
steps:
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
