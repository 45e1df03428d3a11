name: malformed paths are refused before routing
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
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/../etc }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/a/../../b }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/a% }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/a%zz }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/a%00b }
    expect: { status: 400, backend: null }
  - request: { url: http://api.example.com/ok?q=%zz }
    expect: { status: 200, backend: default/web, upstream: { path: /ok?q=%zz } }
