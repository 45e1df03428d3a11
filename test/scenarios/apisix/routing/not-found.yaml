name: no matching route gives a JSON 404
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
          match: { paths: [ /only ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/only }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/other }
    expect:
      status: 404
      backend: null
      attempts: 0
      headers: { content-type: text/plain; charset=utf-8 }
      body: |
        {"error_msg":"404 Route Not Found"}
  - request: { url: http://api.example.com/only/ }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/ONLY }
    expect: { status: 404, backend: null }
  - request: { url: http://api.example.com/only?x=1 }
    expect: { status: 200, backend: default/web, upstream: { path: /only?x=1 } }
