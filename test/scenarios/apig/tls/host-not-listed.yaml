name: a TLS entry must list the rule host literally
source:
  basis: source-read
  ref: higress pkg/ingress/kube/ingressv1/controller.go
  note: Whether the handshake fails or a default certificate leads to 404 depends on the instance.
gateway: apig
manifests:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: { name: web }
    spec:
      ingressClassName: apig
      tls: [{ hosts: ['*.example.com'], secretName: wild-tls }]
      rules:
        - host: shop.example.com
          http: { paths: [{ path: /, pathType: Prefix, backend: { service: { name: web, port: { number: 80 } } } }] }
  - apiVersion: v1
    kind: Secret
    metadata: { name: wild-tls }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJYVENDQVFTZ0F3SUJBZ0lVU2xZVWl0aXBXUktYTXZsU0sxYTVQZFlJcGt3d0NnWUlLb1pJemowRUF3SXcKR2pFWU1CWUdBMVVFQXd3UFJYaGhiWEJzWlNCVVpYTjBJRU5CTUI0WERUSXdNREV3TVRBd01EQXdNRm9YRFRRNQpNREV3TVRBd01EQXdNRm93R0RFV01CUUdBMVVFQXd3TktpNWxlR0Z0Y0d4bExtTnZiVEJaTUJNR0J5cUdTTTQ5CkFnRUdDQ3FHU000OUF3RUhBMElBQkRFekt4RzFiZmFoMG1FbW41Q2ZGRXI1TUZHWTgwaEFtOW5KcG1zK1hpNVMKV2hBelduUnRDVldKQnJ2eXFFR1FPVDdBYXBPc3phSndoVEZ5RUJxazFmZWpLakFvTUF3R0ExVWRFd0VCL3dRQwpNQUF3R0FZRFZSMFJCQkV3RDRJTktpNWxlR0Z0Y0d4bExtTnZiVEFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUJuCjVFMVpBZ0wycm5GUmw0WWZSRkJpN0xWNFFwZW5ua2NWNEVmMGNFTDRNQUlnQU85ZzBLdHQ5Vi80OVlCOTNPNnMKT0JzU0k2cjE5MnpzZTg0QVM0Q3Yxdms9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
      tls.key: cGxhY2Vob2xkZXIsIG5vdCBhIGtleQ==
backends: { default/web: {} }
steps:
  - request: { url: https://shop.example.com/ }
    expect: { status: [0, 404], backend: null }
  - request: { url: http://shop.example.com/ }
    expect: { status: 200, backend: default/web }
