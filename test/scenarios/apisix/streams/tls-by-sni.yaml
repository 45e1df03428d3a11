name: TLS stream routes are chosen by SNI
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the gateway was listening on these ports; 0 stands for a connection that was closed without reaching a backend; port 19300 was a TLS listener
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: l4 }
    spec:
      ingressClassName: apisix
      stream:
        - name: tcp-1
          protocol: TCP
          match: { ingressPort: 19300, host: one.example.com }
          backend: { serviceName: one, servicePort: 1883 }
        - name: tcp-2
          protocol: TCP
          match: { ingressPort: 19300, host: two.example.com }
          backend: { serviceName: two, servicePort: 1883 }
  - apiVersion: v1
    kind: Secret
    metadata: { name: server-cert }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJpRENDQVM2Z0F3SUJBZ0lVZDROK1k4YmlYMlFZTW9hSk5vaHJPdmRXblM4d0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXd3SGRHVnpkQ0JqWVRBZ0Z3MHlOREF4TURFd01EQXdNREJhR0E4eU1EY3dNRGN4T0RBdwpNREF3TUZvd0ZqRVVNQklHQTFVRUF3d0xaWGhoYlhCc1pTNWpiMjB3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUSExkOWVhaTRpZk5LaUZsZzdhVndyVzRoK3g4clpZMVVLSk9BRHoxNkNpN0MyOThjY1JKRkcKeDFEeDZTZFo5eldRc3VKTEc0b2IzbXpITzRoVzNZOFRvMXd3V2pBWUJnTlZIUkVFRVRBUGdnMHFMbVY0WVcxdwpiR1V1WTI5dE1CMEdBMVVkRGdRV0JCU0NoVDBoK0llTWVPVDRZNUJiRjlLWjhkWTYzakFmQmdOVkhTTUVHREFXCmdCVGVweGJBVW5Ob2QwdytGN3hjUnZ2K3I2NTJYREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUFaQmdjTVZmRFMKayt5UFpnTUNIVnBZUjltTmxyL0VpT3cyYU41NTJMbE5RUUloQU5WSkR3WEdhdnlqU2MzcndFRW5nbVN5ZDJORwpsSlY3dUpiek9wZXRGSE4xCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
      tls.key: cGxhY2Vob2xkZXI=
  - apiVersion: apisix.apache.org/v2
    kind: ApisixTls
    metadata: { name: tls }
    spec:
      ingressClassName: apisix
      hosts: [ "*.example.com" ]
      secret: { name: server-cert, namespace: default }
  - apiVersion: v1
    kind: Service
    metadata: { name: one }
    spec: { ports: [ { name: tcp, port: 1883 } ] }
  - apiVersion: v1
    kind: Service
    metadata: { name: two }
    spec: { ports: [ { name: tcp, port: 1883 } ] }
steps:
  - request: { url: tls://one.example.com:19300 }
    expect: { status: 200, backend: default/one }
  - request: { url: tls://two.example.com:19300 }
    expect: { status: 200, backend: default/two }
  - request: { url: tls://three.example.com:19300 }
    expect: { status: 0, backend: null }
