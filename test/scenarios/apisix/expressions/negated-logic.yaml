name: "!OR and !AND negate, and a pair means equality"
source: { basis: source-read, ref: api7/lua-resty-expr lib/resty/expr/v1.lua }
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
            - name: fault-injection
              config:
                abort:
                  http_status: 418
                  vars: [ [ "!OR", [ arg_a, x ], [ "!AND", [ arg_b, ">", 1 ], [ arg_b, <, 3 ] ] ] ]
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/?b=2 }
    expect: { status: 418 }
  - request: { url: http://api.example.com/?b=2&a=x }
    expect: { status: 200 }
  - request: { url: http://api.example.com/?b=3 }
    expect: { status: 200 }
