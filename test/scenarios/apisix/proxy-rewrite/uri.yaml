name: uri replaces the path and keeps the query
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
          match: { paths: [ /a/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: /fixed } } ]
        - name: web-2
          match: { paths: [ /b/* ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: /fixed?src=gw } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/a/x/y }
    expect: { status: 200, backend: default/web, upstream: { path: /fixed } }
  - request: { url: http://api.example.com/a/x?q=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /fixed?q=1 } }
  - request: { url: http://api.example.com/b/x }
    expect: { status: 200, backend: default/web, upstream: { path: /fixed?src=gw } }
  - request: { url: http://api.example.com/b/x?q=1&src=me }
    expect: { status: 200, backend: default/web, upstream: { path: /fixed?src=gw&q=1&src=me } }
  - request: { url: http://api.example.com/a/x? }
    expect: { status: 200, backend: default/web, upstream: { path: /fixed } }
