name: has looks into the list that a JSONPath gives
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
              config: { abort: { http_status: 418, vars: [ [ [ "post_arg.messages[*].role", HAS, system ] ] ] } }
backends: { default/web: {} }
steps:
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '{"messages":[{"role":"user"},{"role":"system"}]}'
      url: http://api.example.com/
    expect: { status: 418 }
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '{"messages":[{"role":"user"}]}'
      url: http://api.example.com/
    expect: { status: 200 }
