name: exp must be after this second, and nbf before it
source: { basis: source-read, ref: apache/apisix 3.18.0 apisix/plugins/jwt-auth/parser.lua }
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
    spec: { ingressClassName: apisix, authParameter: { jwtAuth: { value: { key: ann, secret: s } } } }
backends: { default/web: {} }
steps:
  - name: '{"exp":1893456000}'
    request:
      headers:
        authorization: eyJhbGciOiJIUzI1NiJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTYwMDB9.2X_avBcEmqJBa_s6Daa5BwfVRgouOGg_GYyu9kjIUAw
      url: http://api.example.com/
    expect: { status: 401 }
  - name: '{"exp":1893456001}'
    request:
      headers:
        authorization: eyJhbGciOiJIUzI1NiJ9.eyJrZXkiOiJhbm4iLCJleHAiOjE4OTM0NTYwMDF9.-OokQxSYUmwmPNT4kQ06vKa4hHjbZ8Pi2WuHrcWHH0I
      url: http://api.example.com/
    expect: { status: 200 }
  - name: '{"nbf":1893456000}'
    request:
      headers:
        authorization: eyJhbGciOiJIUzI1NiJ9.eyJrZXkiOiJhbm4iLCJuYmYiOjE4OTM0NTYwMDB9.AAxkPoFqPZ-yx2vhf2gSPE647380i4xrlGCQMph9qZg
      url: http://api.example.com/
    expect: { status: 401 }
  - name: '{"nbf":1893455999}'
    request:
      headers:
        authorization: eyJhbGciOiJIUzI1NiJ9.eyJrZXkiOiJhbm4iLCJuYmYiOjE4OTM0NTU5OTl9.gzVE_99GgUQUIcZ4TStqESpx5fp5R4E5VgzMcpO5fB4
      url: http://api.example.com/
    expect: { status: 200 }
