name: claims_to_verify makes listed claims required and leaves the others unchecked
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
          match: { paths: [ /exp ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: jwt-auth, config: { claims_to_verify: [ exp ] } } ]
        - name: web-2
          match: { paths: [ /nbf ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: jwt-auth, config: { claims_to_verify: [ nbf ] } } ]
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec:
      ingressClassName: apisix
      authParameter: { jwtAuth: { value: { key: ann, secret: ann-signing-secret-0123456789abcdef } } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/exp
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4ifQ.I1jHU_TuwV1PngMw42fB3eP8Qghf0NmxhPzyCc1EaZ4
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
  - request:
      url: http://api.example.com/exp
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTY2MDAsIm5iZiI6MTg5MzQ1NjMwMH0.mtQ__r-fj9Kvwak9wjAC7uMN0PcXjiTfnDG16yVFmTU
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/nbf
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTU0MDAsIm5iZiI6MTg5MzQ1NTEwMH0.xSfWZxHdWpx4BR1_uQlQN-BKtTf90UK4usnYwi9jXFU
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/nbf
      headers:
        authorization: Bearer eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTk2MDB9.C3slSjQySzo9z2SYX_bi8NBfh4OUcS3aOEWyfU9eQmQ
    expect: { status: 401, backend: null, body: { contains: '{"message":"failed to verify jwt"}' } }
