name: skip_mtls_uri_regex moves the check from the handshake to the request
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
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
  - apiVersion: v1
    kind: Secret
    metadata: { name: server-cert }
    type: kubernetes.io/tls
    data:
      tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJpRENDQVM2Z0F3SUJBZ0lVZDROK1k4YmlYMlFZTW9hSk5vaHJPdmRXblM4d0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXd3SGRHVnpkQ0JqWVRBZ0Z3MHlOREF4TURFd01EQXdNREJhR0E4eU1EY3dNRGN4T0RBdwpNREF3TUZvd0ZqRVVNQklHQTFVRUF3d0xaWGhoYlhCc1pTNWpiMjB3V1RBVEJnY3Foa2pPUFFJQkJnZ3Foa2pPClBRTUJCd05DQUFUSExkOWVhaTRpZk5LaUZsZzdhVndyVzRoK3g4clpZMVVLSk9BRHoxNkNpN0MyOThjY1JKRkcKeDFEeDZTZFo5eldRc3VKTEc0b2IzbXpITzRoVzNZOFRvMXd3V2pBWUJnTlZIUkVFRVRBUGdnMHFMbVY0WVcxdwpiR1V1WTI5dE1CMEdBMVVkRGdRV0JCU0NoVDBoK0llTWVPVDRZNUJiRjlLWjhkWTYzakFmQmdOVkhTTUVHREFXCmdCVGVweGJBVW5Ob2QwdytGN3hjUnZ2K3I2NTJYREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUFaQmdjTVZmRFMKayt5UFpnTUNIVnBZUjltTmxyL0VpT3cyYU41NTJMbE5RUUloQU5WSkR3WEdhdnlqU2MzcndFRW5nbVN5ZDJORwpsSlY3dUpiek9wZXRGSE4xCi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K
      tls.key: cGxhY2Vob2xkZXI=
  - apiVersion: v1
    kind: Secret
    metadata: { name: client-ca }
    data:
      ca.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJmRENDQVNHZ0F3SUJBZ0lVYVF2dDlFNGttem9xc1V0c0NEUHlNbEY0aWxFd0NnWUlLb1pJemowRUF3SXcKRWpFUU1BNEdBMVVFQXd3SGRHVnpkQ0JqWVRBZ0Z3MHlOREF4TURFd01EQXdNREJhR0E4eU1EY3pNRFF4TXpBdwpNREF3TUZvd0VqRVFNQTRHQTFVRUF3d0hkR1Z6ZENCallUQlpNQk1HQnlxR1NNNDlBZ0VHQ0NxR1NNNDlBd0VICkEwSUFCTFlDR0xQOWtnQkRDWU5yMmlKZk56cHRnRUU3Nkdlay84KzBhemZUeTRRbmhUYWY1emJ1TVNqR0xvWFkKSFBUSXV4YUp1QXY5cko4NjJtdWROU1hyNDRHalV6QlJNQjBHQTFVZERnUVdCQlRlcHhiQVVuTm9kMHcrRjd4YwpSdnYrcjY1MlhEQWZCZ05WSFNNRUdEQVdnQlRlcHhiQVVuTm9kMHcrRjd4Y1J2dityNjUyWERBUEJnTlZIUk1CCkFmOEVCVEFEQVFIL01Bb0dDQ3FHU000OUJBTUNBMGtBTUVZQ0lRRCs0Y0M2VmxDZmMyNzhvMnlINzYzRjJONUUKTWhJekkyOWZtYVozRklxRUJ3SWhBTEQvaWp1SkFOMHZjcGY2NGlnZ3c5UnlmN01rRUlVU1BGVVVHcVRrOE5hYQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  - apiVersion: apisix.apache.org/v2
    kind: ApisixTls
    metadata: { name: tls }
    spec:
      ingressClassName: apisix
      hosts: [ api.example.com ]
      secret: { name: server-cert, namespace: default }
      client:
        caSecret: { name: client-ca, namespace: default }
        depth: 2
        skip_mtls_uri_regex: [ ^/health$ ]
backends: { default/web: {} }
steps:
  - request: { url: https://api.example.com/health }
    expect: { status: 200, backend: default/web }
  - request: { url: https://api.example.com/data }
    expect: { status: 400, backend: null }
  - request:
      url: https://api.example.com/data
      tls:
        clientCertPem: |
          -----BEGIN CERTIFICATE-----
          MIIBijCCAS+gAwIBAgIUd4N+Y8biX2QYMoaJNohrOvdWnTAwCgYIKoZIzj0EAwIw
          EjEQMA4GA1UEAwwHdGVzdCBjYTAgFw0yNDAxMDEwMDAwMDBaGA8yMDcwMDcxODAw
          MDAwMFowFTETMBEGA1UEAwwKY2xpZW50LW9uZTBZMBMGByqGSM49AgEGCCqGSM49
          AwEHA0IABIm9Aqrc+UcklP4+8Bqt2aiOGr6ev+2iXiV67ANjrN7ikdtJwKSyT4iR
          LHm2xZORcqNkO7ruHMWXAsBJZLGRD3ujXjBcMBoGA1UdEQQTMBGCD2NsaWVudC1v
          bmUudGVzdDAdBgNVHQ4EFgQUpHNxktC1ypscY7GSlaB789T6frEwHwYDVR0jBBgw
          FoAU3qcWwFJzaHdMPhe8XEb7/q+udlwwCgYIKoZIzj0EAwIDSQAwRgIhAIW4Ah1O
          UgNQnHsU1MaRU0B/wPnE3G0Y0FyEGPin6e9dAiEA+RCSOhOmXm1Rzvoa8nieX+1F
          A/RB2ogzItAAYvf8lCQ=
          -----END CERTIFICATE-----
    expect: { status: 200, backend: default/web }
  - request:
      url: https://api.example.com/data
      tls:
        clientCertPem: |
          -----BEGIN CERTIFICATE-----
          MIIBijCCATCgAwIBAgIUdtpmuh08BAR5dr1Vaecox4+oQSgwCgYIKoZIzj0EAwIw
          FzEVMBMGA1UEAwwMdGVzdCBvdGhlcmNhMCAXDTI0MDEwMTAwMDAwMFoYDzIwNzAw
          NzE4MDAwMDAwWjATMREwDwYDVQQDDAhzdHJhbmdlcjBZMBMGByqGSM49AgEGCCqG
          SM49AwEHA0IABPDLYuYQznqwN/HOUqm1iQXDNIm3ILe1T+xjGo+CA/g2kKaK/d8Z
          Z1ipVuZqQlubq6q303AHssnFLu2wKssEzKijXDBaMBgGA1UdEQQRMA+CDXN0cmFu
          Z2VyLnRlc3QwHQYDVR0OBBYEFOjsPnGFK/A31HqPcMWdWN6dPKelMB8GA1UdIwQY
          MBaAFALhNXOkUZ6M22uEaosEV2FKu4qeMAoGCCqGSM49BAMCA0gAMEUCIGFjxfHB
          ++6kKfdTvVejoLgde6ADke/4v4Yj8ctwaRBQAiEAqQHBBlV9xtSQSpbn74xhb5eI
          LoRD8J5GRIb8Rex4cb0=
          -----END CERTIFICATE-----
    expect: { status: 400, backend: null }
