name: the Date header must be present, signed and within 300 seconds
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
          authentication: { enable: true, type: hmacAuth }
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: alice }
    spec:
      ingressClassName: apisix
      authParameter: { hmacAuth: { value: { key_id: alice, secret_key: alice-hmac-secret } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        date: Mon, 31 Dec 2029 23:55:50 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="/k/GBuf/JsGy4tz2tqH0noIKC4AMbt018QEmBfUCNlA="
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:04:10 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="GW4yAlprV1p6lpRUt6gvy7ZaTNA9NF9RHJEtFQPgQno="
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      headers:
        date: Mon, 31 Dec 2029 23:54:10 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="atHqTBjkA+Llun7cHGKShTO7ostERbmqZA40+htL3ac="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:05:50 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="Tdvz1hHYdtiGYeArQ9cQDt0d4IH8zW89DnvdZkMDzis="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="jnfxudbwsJolga80NfcbbXD9HrTVxP1CtEQYQRpuryQ="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target",signature="jnfxudbwsJolga80NfcbbXD9HrTVxP1CtEQYQRpuryQ="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/anything
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="date",signature="DUcZ+YL98K2F1Pkdv83KXyVuIG6lo4wX63oQ3KooInI="
    expect: { status: 200, backend: default/web }
  - { advanceMs: 400000 }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="m7y4TzqXYAy28zowEKVz947peWIUtzbvkwS7iRqxVqs="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
