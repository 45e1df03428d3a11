name: a named star captures the rest of the path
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
          match: { paths: [ /dl/*file ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins: [ { name: proxy-rewrite, config: { uri: /store/$uri_param_file } } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/dl/a/b.zip }
    expect: { status: 200, backend: default/web, upstream: { path: /store/a/b.zip } }
  - request: { url: http://api.example.com/dl/ }
    expect: { status: 200, backend: default/web, upstream: { path: /store/ } }
  - request: { url: http://api.example.com/dl }
    expect: { status: 404, backend: null }
