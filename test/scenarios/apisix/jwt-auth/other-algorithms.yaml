name: ES256, PS256 and EdDSA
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
          plugins: [ { name: jwt-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: es }
    spec:
      ingressClassName: apisix
      authParameter:
        jwtAuth:
          value:
            key: es
            algorithm: ES256
            public_key: |
              -----BEGIN PUBLIC KEY-----
              MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAECATRtc/VYYRqXjD096lkUV7VaHTn
              MRd/RJQ4jLDRVoQHtZTeEVq64d1p7Jyiq/iEzURj98bZvpGiPntSYTpQSA==
              -----END PUBLIC KEY-----
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ps }
    spec:
      ingressClassName: apisix
      authParameter:
        jwtAuth:
          value:
            key: ps
            algorithm: PS256
            public_key: |
              -----BEGIN PUBLIC KEY-----
              MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAlo08GJPqcXlyKij2zkUn
              XHpANWwe0H+9FzHd+GSwLCFq1ozT6mCl+mvAWUXx4p7JCEcWudgqGNpACEe+2iUt
              lvEgF7wuOUkmczgP7zGz1pBzkzmS/VhcAu/jx704nrYyn2/5SNP0eifMRaByspzc
              rFqxWYGe60KSl4cyZEFGecbvPqJXWvuKIr10n+SpFzYgpan1hmS/iFS1sz6xskoI
              8000jYldvROyuCJ01zqRmXoXig9HfhAwXCbdnpVHhYLIJF4vZsATYvmgtDjoAGzb
              UxPu7uSetpDVT90DKofKPACUubPhHTqoowQENletGx4cf03uDpse0SCf3zcFM+57
              BwIDAQAB
              -----END PUBLIC KEY-----
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ed }
    spec:
      ingressClassName: apisix
      authParameter:
        jwtAuth:
          value:
            key: ed
            algorithm: EdDSA
            public_key: |
              -----BEGIN PUBLIC KEY-----
              MCowBQYDK2VwAyEA6l4xzRzxSFszoXOZz6fCPo0+FJAAm6yhTIenKcVd70g=
              -----END PUBLIC KEY-----
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJFUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJlcyJ9.6bc9aRbjn2uAXLdHtNTY18r23QPHUWNKmHegX9MAlWz-FR7CnF_hl5LkYYT3R56Gb5JFtSr2Au7_ds7CO3F0Cg
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_es } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJQUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJwcyJ9.PX_HNpYdEPzoCa227CVWkAvEPZYtv7lUKJ0gb2RvKckL5dXIdWFJNBSaknKvX5kt_ZBDbP1LoCH0TKFrlEYYpBoQKU0uQe8DYyafLbvj4GkIx-DYtFdLbOnyknil_gl5cSgErQYnCdYey0xJzpoPhU4rTQk0yj-GAXndPMrI4sSEZlDFfcViBcR_lNAUb4VqYVfUr8SSAL2jxQSwNjQAxhGYDsCqJ3TpkQfPm8lpgTXLvoKR9nZEtfX04xyRxM9A9xE1GW7ZaTuh11yc96sgUbDrba4lR7XpbubUIJG0v3aGuqjnHxsu8jCelmqlrCJKpJIBD_Am_sOknX_nNko27A
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ps } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJFZERTQSIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJlZCJ9.f7ZYpwy2I1iRJ8CIz9AFgbegoSrq_ZI5D2qXAY2ed18ND1V3IPzaA9qH6CFaB6792TpmU1XeaKwVEw08I70DDA
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ed } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJwcyJ9.MHYX8aV5URZbF8C5tqBjIxf9Cyz-tzBDjzwG7-NaX6aaQhAieXWycN2tftI61tYB3Roh6kHSA8-nCS3r9KGFtJvzF8IcvC5Fy6y_S5JaRcL8hYJYz-PTAy6L2nGmDXHhjVmz8HJB1dDnoDCFjOeK-zT6U_rWZY4CdHVMqjg-DJK22nlxrHaJT_wiy6ERj_AjcZqjuppGXg1EjiGI23KN16y5RgwrdAcDQazAtKlW0S0PrPu-z8DCIohdrMOJi2ZNl1wNGfQYW6W8yHwbOzI6KyNqQyQZ59N3zqvs5Sp82hPkdjNCoCc47QQYzuSJfHtROSURf0Ho2CkF22KkyUFPXw
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
