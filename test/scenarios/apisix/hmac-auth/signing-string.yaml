name: the signing string differs from the IETF draft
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
          plugins: [ { name: hmac-auth } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: alice }
    spec:
      ingressClassName: apisix
      authParameter: { hmacAuth: { value: { key_id: alice, secret_key: alice-hmac-secret } } }
backends: { default/web: {} }
steps:
  - name: method and target with no label
    request:
      url: http://api.example.com/a
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="BIv1lH5/KG3Ryk6QTuF/Sr4pM6Ban3QQi9akpvikeGg="
    expect: { status: 200, backend: default/web }
  - name: labelled target
    request:
      url: http://api.example.com/a
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="r6OaNLafDyi/7DxmmonW05S4lW6hNij6QqFmWlzxXok="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - name: signed as sent
    request:
      url: http://api.example.com/a%20b?x=%31
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="O9vxswUvsdYdcxWLKHPh9Ky4ltNLNAbWjL2oE5Iupnc="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - name: signed with the path decoded
    request:
      url: http://api.example.com/a%20b?x=%31
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="gsBjKSxl5fhiamOusuA+BKUhrVijnbqGZDChto04PoU="
    expect: { status: 200, backend: default/web }
  - name: a listed header that is absent is skipped
    request:
      url: http://api.example.com/a
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="date x-absent",signature="DUcZ+YL98K2F1Pkdv83KXyVuIG6lo4wX63oQ3KooInI="
    expect: { status: 200, backend: default/web }
