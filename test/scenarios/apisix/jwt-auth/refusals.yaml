name: jwt-auth refusals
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
      authParameter: { jwtAuth: { value: { key: ann, secret: ann-signing-secret-0123456789abcdef } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect:
      status: 200
      backend: default/web
      headers: { www-authenticate: null }
      upstream: { headers: { x-consumer-username: default_ann } }
  - request: { url: http://api.example.com/ }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"Missing JWT token in request"}' }
  - request: { url: http://api.example.com/, headers: { authorization: Bearer garbage } }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"JWT token invalid"}' }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJhbm4ifQ.Ce5Bw0wu7tl9xSUIBMeh2dsZHHt7_klXBJw3CyBnvR4
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"missing user key in JWT token"}' }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJldmUifQ.TNwqK_nHzJgnIwP6UhiUCaT6paBVxVvjdumKHg_6de8
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"Invalid user key in JWT token"}' }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.u6_kNaHgkPmxtE6XiDUDINngMbd6CMFcxgWosmw6mqs
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"failed to verify jwt"}' }
  - request:
      url: http://api.example.com/
      headers:
        authorization: Bearer eyJhbGciOiJIUzUxMiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.ho5pj6rqbQNLTaKK7vGu0iz7-FPjr_XHnSqJe3WOO4hW6780WQK0Y6Jud1rq_FVG27qIo8NH8oLlzvgNyLji8Q
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"failed to verify jwt"}' }
  - request:
      url: http://api.example.com/
      headers: { authorization: Bearer eyJhbGciOiJub25lIiwidHlwIjoiSldUIn0.eyJrZXkiOiJhbm4ifQ. }
    expect:
      status: 401
      backend: null
      headers: { www-authenticate: Bearer realm="jwt" }
      body: { contains: '{"message":"JWT token invalid"}' }
