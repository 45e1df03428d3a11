name: http_to_https uses 301 or 308 and ignores ret_code and a client's X-Forwarded-Proto
source:
  basis: recorded
  ref: Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would
  note: the port in Location is the gateway's own TLS port (9443 by default), so any port is accepted
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: web
          match: { paths: [ /* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: redirect, config: { http_to_https: true, ret_code: 302 } } ]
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
      hosts: [ api.example.com ]
      secret: { name: server-cert, namespace: default }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a?b=1 }
    expect:
      status: 301
      backend: null
      headers: { location: { matches: ^https://api\.example\.com(:\d+)?/a\?b=1$ } }
  - request: { url: http://api.example.com/a?b=1, method: HEAD }
    expect:
      status: 301
      backend: null
      headers: { location: { matches: ^https://api\.example\.com(:\d+)?/a\?b=1$ } }
  - request: { url: http://api.example.com/a?b=1, method: POST }
    expect:
      status: 308
      backend: null
      headers: { location: { matches: ^https://api\.example\.com(:\d+)?/a\?b=1$ } }
  - request: { url: http://api.example.com/a?b=1, headers: { x-forwarded-proto: https }, clientIp: 203.0.113.1 }
    expect:
      status: 301
      backend: null
      headers: { location: { matches: ^https://api\.example\.com(:\d+)?/a\?b=1$ } }
  - request: { url: https://api.example.com/a?b=1 }
    expect: { status: 200, backend: default/web, headers: { location: null } }
