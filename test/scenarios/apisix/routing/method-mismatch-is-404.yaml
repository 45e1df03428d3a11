name: a wrong method is 404, and GET does not imply HEAD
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
          match: { paths: [ /r ], methods: [ GET, PUT ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/r }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/r, method: PUT }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/r, method: HEAD }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/r, method: POST }
    expect: { status: 404, backend: null, headers: { allow: null } }
  - request: { url: http://api.example.com/r, method: OPTIONS }
    expect: { status: 404, backend: null }
