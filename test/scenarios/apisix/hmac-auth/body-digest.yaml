name: validate_request_body checks the Digest header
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
          plugins: [ { name: hmac-auth, config: { validate_request_body: true } } ]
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
      method: POST
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        digest: SHA-256=K/0U9D0X/HzqJOCReoh5tLL4gLi67sG52Q+6rWVecb0=
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="TySRsPX7Vmmsxwoez3Y1Jlre6Qtbu5JJabr/MOfKEjs="
      body: '{"n":1}'
    expect: { status: 200, backend: default/web, upstream: { body: '{"n":1}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        digest: SHA-256=K/0U9D0X/HzqJOCReoh5tLL4gLi67sG52Q+6rWVecb0=
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="TySRsPX7Vmmsxwoez3Y1Jlre6Qtbu5JJabr/MOfKEjs="
      body: '{"n":2}'
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      method: POST
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="TySRsPX7Vmmsxwoez3Y1Jlre6Qtbu5JJabr/MOfKEjs="
      body: '{"n":1}'
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="m7y4TzqXYAy28zowEKVz947peWIUtzbvkwS7iRqxVqs="
    expect:
      status: 401
      backend: null
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        digest: SHA-256=47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="m7y4TzqXYAy28zowEKVz947peWIUtzbvkwS7iRqxVqs="
    expect: { status: 200, backend: default/web }
