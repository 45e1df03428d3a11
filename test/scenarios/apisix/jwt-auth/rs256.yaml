name: RS256 with a public key, and no algorithm confusion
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
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter:
        jwtAuth:
          value:
            key: ann
            algorithm: RS256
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
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.b7BPhHTG3yL-z426Ypj4xd11KyOKrvL8Dlm32Z_2ac0CY2_PJIHGPHy2OjjFOca3vM8lsZ4W0AcreJfUasoP96uqprOyJWwLv5_r_BRVupV7xxKYNNoDwddcvqL0AFV2b_7aKBnwmSK-aeCtryYA9SdpJErJMH7Sj5RM1deZgztEOCdjnk8JpmG3hMznHvbr7xn7Q8Fl-pnD_sGCTx5A0-UnVAAGejGiRdH9x7xiNXqOImNxzTRO-rBLF1c9WNu5aOqoqULuAOqcVj6DcFOPAxgSSPhHonU6LJv3HNzJ58SRXOmDXNOKlK5sT6B5rE4Hku5wBTO7XCQWpo0LFcIXsA
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.Xla3rtnwtRwqQbit0XRFC1K1nI5nEFhG95IklwWV00SVHGK3dwWwNiUTopc1QiieoTDsoIKUW6a9bWtge8CoIuDA-gSYaNvkTpfoT0tt3o7dwHvO1scd66N67aRvv8xIf8EHTSW7kGwKioanBxp0huNzvuGMDcAUfr_UdE2wkpNhe2dMDYYi5PwcJH1yrOspsnamSfBwmZYTr7f5w1St1H_eUZPPi6SquP2A3aXKizOeZnl927XjFC3sM98IZQSEx4KqQHj5dJJpa-e1Cx-RIyJw10qiT9jTIduC_CJItBEJx-kwWnAk5SXZx6dxy9MEinp3_pfthQm2QdobEgnzoA
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.bxUVqbrdL3aF4KsIqrHGo9l-SkEswAzp3_lr3HD8Odo
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJSUzUxMiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.Z7ZtICmB1Vf3DUc70aXkcMh7nfBiVTVPU9ynYcPnzg-hqMeMVaXWGHUKptkfu4THN0aAPM4gs7Yc0OR8kTulhFRX-8wZ-nWCnDpGXZP3oW_pxmG9GO0Hr1RqKtf0HPrSQld2tg7LSwlncaAGw5biQ7Hk0u_BRn-dYe7Qhkab-i9HO4H71o_kVBvcGlMUKZJ6LnQ4Z6WFne8opHaRvQBF2MXuvfdTbbL7WyxciPmJ86xmD7rA4hAYAdBhl3pHz_Ch3zcL3jLxyVzoz7rPUUFpnQWO07tGsTwcFhq3EZx-oQ65ujs2j0EChpr1dvpUaC1FxHd4ykkgv_b9uTDcl7w_WA
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
