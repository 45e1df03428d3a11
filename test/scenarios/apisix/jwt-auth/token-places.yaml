name: the token may come from a header, a query parameter or a cookie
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
        authorization: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request:
      url: http://api.example.com/
      headers:
        authorization: BEARER eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 401, backend: null, body: { contains: '{"message":"JWT token invalid"}' } }
  - request:
      url: http://api.example.com/?jwt=eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request:
      url: http://api.example.com/
      headers:
        cookie: a=1; jwt=eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 200, backend: default/web, upstream: { headers: { x-consumer-username: default_ann } } }
  - request:
      url: http://api.example.com/?jwt=eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
      headers: { authorization: Basic eDp5 }
    expect: { status: 401, backend: null, body: { contains: '{"message":"JWT token invalid"}' } }
