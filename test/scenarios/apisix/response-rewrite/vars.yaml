name: vars choose which responses are rewritten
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
          plugins:
            - name: response-rewrite
              config:
                vars: [ [ status, ==, 404 ] ]
                status_code: 200
                body: fallback
                headers: { set: { X-Rewritten: "1" } }
backends: { default/web: { responses: [ { body: ok }, { status: 404, body: nope }, { status: 500, body: bad } ] } }
steps:
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { x-rewritten: null }, body: ok }
  - request: { url: http://api.example.com/ }
    expect: { status: 200, backend: default/web, headers: { x-rewritten: "1" }, body: fallback }
  - request: { url: http://api.example.com/ }
    expect: { status: 500, backend: default/web, headers: { x-rewritten: null }, body: bad }
