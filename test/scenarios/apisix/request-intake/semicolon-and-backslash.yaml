name: semicolons and backslashes are ordinary path characters
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: login
          match: { paths: [ /login ] }
          backends: [ { serviceName: login, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/login: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/login;jsessionid=1 }
    expect: { status: 200, backend: default/rest, upstream: { path: /login;jsessionid=1 } }
  - request: { url: http://api.example.com/x/..%5Clogin }
    expect: { status: 200, backend: default/rest, upstream: { path: /x/..%5Clogin } }
  - request: { url: http://api.example.com/login }
    expect: { status: 200, backend: default/login, upstream: { path: /login } }
