name: hide_credentials for each place of the token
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
          plugins: [ { name: jwt-auth, config: { hide_credentials: true } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { jwtAuth: { value: { key: ann, secret: ann-signing-secret-0123456789abcdef } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/a
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect:
      status: 200
      backend: default/web
      upstream: { path: /a, headers: { authorization: null, cookie: null } }
  - request:
      url: http://api.example.com/a?x=1&jwt=eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect:
      status: 200
      backend: default/web
      upstream: { path: /a?x=1, headers: { authorization: null, cookie: null } }
  - request:
      url: http://api.example.com/a
      headers:
        cookie: theme=dark; jwt=eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ; cart=a%20b
    expect:
      status: 200
      backend: default/web
      upstream: { path: /a, headers: { authorization: null, cookie: theme=dark; cart=a } }
