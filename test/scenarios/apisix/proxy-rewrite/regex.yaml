name: regex_uri with captures; no match leaves the path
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
          plugins: [ { name: proxy-rewrite, config: { regex_uri: [ ^/api/v(\d+)/(.*), /$2/version/$1 ] } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/api/v2/users?x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /users/version/2?x=1 } }
  - request: { url: http://api.example.com/api/v2/ }
    expect: { status: 200, backend: default/web, upstream: { path: //version/2 } }
  - request: { url: http://api.example.com/api/vx/users }
    expect: { status: 200, backend: default/web, upstream: { path: /api/vx/users } }
  - request: { url: http://api.example.com/api/v1/a%20b/c%2Fd }
    expect: { status: 200, backend: default/web, upstream: { path: /a%20b/c/d/version/1 } }
