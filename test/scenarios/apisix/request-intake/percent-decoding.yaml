name: percent escapes are decoded once for matching
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: admin
          match: { paths: [ /admin ] }
          backends: [ { serviceName: admin, servicePort: 80 } ]
        - name: slash
          match: { paths: [ /a/b ] }
          backends: [ { serviceName: slash, servicePort: 80 } ]
        - name: rest
          match: { paths: [ /* ] }
          backends: [ { serviceName: rest, servicePort: 80 } ]
backends: { default/admin: {}, default/slash: {}, default/rest: {} }
steps:
  - request: { url: http://api.example.com/%61dmin }
    expect: { status: 200, backend: default/admin, upstream: { path: /%61dmin } }
  - request: { url: http://api.example.com/a%2Fb }
    expect: { status: 200, backend: default/slash, upstream: { path: /a%2Fb } }
  - request: { url: http://api.example.com/a%2fb }
    expect: { status: 200, backend: default/slash, upstream: { path: /a%2fb } }
  - request: { url: http://api.example.com/%2561dmin }
    expect: { status: 200, backend: default/rest, upstream: { path: /%2561dmin } }
  - request: { url: http://api.example.com/admin%3Fx=1 }
    expect: { status: 200, backend: default/rest, upstream: { path: /admin%3Fx=1 } }
  - request: { url: http://api.example.com/admin%20 }
    expect: { status: 200, backend: default/rest, upstream: { path: /admin%20 } }
