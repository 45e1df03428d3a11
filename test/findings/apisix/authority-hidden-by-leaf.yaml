gateway: apisix
external: [Service/web, Secret/shop-tls]
faulty:
  - &apisix-tls
    apiVersion: apisix.apache.org/v2
    kind: ApisixTls
    metadata: { name: shop }
    spec:
      ingressClassName: apisix
      hosts: [shop.example.com]
      secret: { name: shop-tls, namespace: default }
      client: { caSecret: { name: clients, namespace: default } }
  - &apisix-route
    apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: web }
    spec:
      ingressClassName: apisix
      http:
        - name: all
          match: { paths: ['/*'] }
          backends: [{ serviceName: web, servicePort: 80 }]
          plugins: [{ name: redirect, config: { http_to_https: true } }]
  - apiVersion: v1
    kind: Secret
    metadata: { name: clients }
    stringData:
      tls.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBqjCCAVCgAwIBAgIUdV9JHc68CogaX0hoClAaxYA7ZgMwCgYIKoZIzj0EAwIw
        GzEZMBcGA1UEAwwQc2hvcC5leGFtcGxlLmNvbTAgFw0yNzAxMDIxOTM4MzlaGA8y
        MTI2MTIwOTE5MzgzOVowGzEZMBcGA1UEAwwQc2hvcC5leGFtcGxlLmNvbTBZMBMG
        ByqGSM49AgEGCCqGSM49AwEHA0IABPMkjKxGi+xtzFi/Ui9A7WshsdgFBQ/wsUGR
        6feBiOqKYKoSYM75z/ksWRzm5nMvDGEMbCIEwA4Yxpe7jc4JaZ6jcDBuMB0GA1Ud
        DgQWBBQ8jZAJ4jFNHzdGbgjhGBSpvJpcpTAfBgNVHSMEGDAWgBQ8jZAJ4jFNHzdG
        bgjhGBSpvJpcpTAPBgNVHRMBAf8EBTADAQH/MBsGA1UdEQQUMBKCEHNob3AuZXhh
        bXBsZS5jb20wCgYIKoZIzj0EAwIDSAAwRQIhAK/S9u2b7p2pXqRdB/bKTYITm9E4
        xTk9s6VQOglhccB7AiB2EugYyYcDcuwYjM53bGxVwN4Kud3XBE2n5k3JJt7muQ==
        -----END CERTIFICATE-----
      ca.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBtDCCAVmgAwIBAgIUTZ3PIO9xlzzx+AzLTs7YB1igR9AwCgYIKoZIzj0EAwIw
        HjEcMBoGA1UEAwwTY2xpZW50cy5leGFtcGxlLmNvbTAgFw0yNzAxMDIxOTM4Mzla
        GA8yMTI2MTIwOTE5MzgzOVowHjEcMBoGA1UEAwwTY2xpZW50cy5leGFtcGxlLmNv
        bTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABBoKh7ca/2iUxV2k6wXdjYrZX7fp
        pTGhElDCC0ivMiHJy732HRk/4TJI/frd7VESMsyZPmtorCGSqdVYdNVlT3ajczBx
        MB0GA1UdDgQWBBTH+PfkP++3+Raqu33Exx0SrqctMDAfBgNVHSMEGDAWgBTH+Pfk
        P++3+Raqu33Exx0SrqctMDAPBgNVHRMBAf8EBTADAQH/MB4GA1UdEQQXMBWCE2Ns
        aWVudHMuZXhhbXBsZS5jb20wCgYIKoZIzj0EAwIDSQAwRgIhAKmmmCQEQeHV+n8l
        AKLpJ87AmTnr2iVExCyUlofQ1KGyAiEArAMF5NkrbiE9BO+li8vRIdglyaIvxUSb
        P7RF+AqPbiQ=
        -----END CERTIFICATE-----
fixed:
  - *apisix-tls
  - *apisix-route
  - apiVersion: v1
    kind: Secret
    metadata: { name: clients }
    stringData:
      ca.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBtDCCAVmgAwIBAgIUTZ3PIO9xlzzx+AzLTs7YB1igR9AwCgYIKoZIzj0EAwIw
        HjEcMBoGA1UEAwwTY2xpZW50cy5leGFtcGxlLmNvbTAgFw0yNzAxMDIxOTM4Mzla
        GA8yMTI2MTIwOTE5MzgzOVowHjEcMBoGA1UEAwwTY2xpZW50cy5leGFtcGxlLmNv
        bTBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABBoKh7ca/2iUxV2k6wXdjYrZX7fp
        pTGhElDCC0ivMiHJy732HRk/4TJI/frd7VESMsyZPmtorCGSqdVYdNVlT3ajczBx
        MB0GA1UdDgQWBBTH+PfkP++3+Raqu33Exx0SrqctMDAfBgNVHSMEGDAWgBTH+Pfk
        P++3+Raqu33Exx0SrqctMDAPBgNVHRMBAf8EBTADAQH/MB4GA1UdEQQXMBWCE2Ns
        aWVudHMuZXhhbXBsZS5jb20wCgYIKoZIzj0EAwIDSQAwRgIhAKmmmCQEQeHV+n8l
        AKLpJ87AmTnr2iVExCyUlofQ1KGyAiEArAMF5NkrbiE9BO+li8vRIdglyaIvxUSb
        P7RF+AqPbiQ=
        -----END CERTIFICATE-----
