name: exp and nbf are checked when present and are optional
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
        jwtAuth: { value: { key: ann, secret: ann-signing-secret-0123456789abcdef, exp: 10 } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.I1jHU_TuwV1PngMw42fB3eP8Qghf0NmxhPzyCc1EaZ4
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTU5NDB9.N9TGURB7550uZI9fIYl23uvrYJhvoIXFUa5N2hhu4x8
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJuYmYiOjE4OTM0NTYwNjB9.wuvyte5tmfr3UWL_S5elja9z4udchyzJRgjQRjDYZw4
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTYxMDB9.Qp5nTWp1H8gQvP2uET-gdwjaXxN3z4ccBXh2RLchiQ8
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOiIxODkzNDU2MTAwIn0.DYd0p2snfYDHcgsfL3XMbcYs5JQuuWVCe_BE58aCBFg
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - { advanceMs: 120000 }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJuYmYiOjE4OTM0NTYwNjB9.wuvyte5tmfr3UWL_S5elja9z4udchyzJRgjQRjDYZw4
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTYxMDB9.Qp5nTWp1H8gQvP2uET-gdwjaXxN3z4ccBXh2RLchiQ8
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.I1jHU_TuwV1PngMw42fB3eP8Qghf0NmxhPzyCc1EaZ4
    expect: { status: 200, backend: default/web }
