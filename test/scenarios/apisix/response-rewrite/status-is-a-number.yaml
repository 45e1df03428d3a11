name: $status is a number, and keeps the value that was first read
source: { basis: source-read, ref: api7/lua-var-nginx-module and apache/apisix 3.18.0 apisix/core/ctx.lua }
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
          plugins:
            - name: response-rewrite
              config:
                vars: [ [ status, in, [ 404, "500" ] ] ]
                status_code: 200
                headers: { x-was: $status }
backends:
  default/web:
    responses: [ { status: 404 }, { status: 500 } ]
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, headers: { x-was: "404" } }
  - request: { url: http://api.example.com/ }
    expect: { status: 500, headers: { x-was: null } }
