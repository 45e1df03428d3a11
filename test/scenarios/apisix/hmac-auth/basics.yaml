name: hmac-auth signatures and refusals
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
  - request:
      url: http://api.example.com/orders?id=1
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="Me2OMnq/RRM1gqtslT/4k8Tgk8kWsu0URrZpkWSmrL0="
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_alice } }
  - request: { url: http://api.example.com/orders }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: hmac realm="hmac" }
      body:
        contains: "{\"message\":\"client request can't be validated: missing Authorization header\"}"
  - request: { url: http://api.example.com/orders, headers: { authorization: Bearer x } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: hmac realm="hmac" }
      body:
        contains: "{\"message\":\"client request can't be validated: Authorization header does not start with 'Signature'\"}"
  - request:
      url: http://api.example.com/orders
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="3dpJ5cu9/NqZxPyUQ6P47/4XN49ni3LGx8Z7sb6R1ug="
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: hmac realm="hmac" }
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/orders
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="eve",algorithm="hmac-sha256",headers="@request-target date",signature="EB7jOa363jlYD89PGl3YLcANJHWgIsncCbdGtsB7fqc="
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: hmac realm="hmac" }
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/orders?id=2
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha256",headers="@request-target date",signature="Me2OMnq/RRM1gqtslT/4k8Tgk8kWsu0URrZpkWSmrL0="
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: hmac realm="hmac" }
      body: { contains: "{\"message\":\"client request can't be validated\"}" }
  - request:
      url: http://api.example.com/orders
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha1",headers="@request-target date",signature="A3S4PiirmzEUJqwM3SbvfhJnt9g="
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_alice } }
  - request:
      url: http://api.example.com/orders
      method: DELETE
      headers:
        date: Tue, 01 Jan 2030 00:00:00 GMT
        authorization: Signature keyId="alice",algorithm="hmac-sha512",headers="@request-target date",signature="IMZbRQ1od3lAfWv8UP84tT/lzFIFmweXCvTR8oIzQyHQrTyLX0KoeBlS5XErjSwIHBHNjYV9HUvaAHqf708Akg=="
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_alice } }
