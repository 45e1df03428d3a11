name: a wildcard body path yields a list, which Equal and In never match
source: { basis: recorded, ref: "Apache APISIX 3.18.0, configured as ingress controller 2.2.0 would" }
gateway: apisix
manifests:
  - apiVersion: apisix.apache.org/v2
    kind: ApisixRoute
    metadata: { name: app }
    spec:
      ingressClassName: apisix
      http:
        - name: match
          match:
            paths: [ /eq ]
            exprs: [ { subject: { scope: Body, name: "messages[*].role" }, op: Equal, value: system } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /in ]
            exprs: [ { subject: { scope: Body, name: "messages[*].role" }, op: In, set: [ system ] } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /ne ]
            exprs: [ { subject: { scope: Body, name: "messages[*].role" }, op: NotEqual, value: system } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request:
      url: http://api.example.com/eq
      method: POST
      headers: { content-type: application/json }
      body: '{"messages":[{"role":"system"}]}'
    expect: { status: 404, backend: null }
  - request:
      url: http://api.example.com/in
      method: POST
      headers: { content-type: application/json }
      body: '{"messages":[{"role":"system"}]}'
    expect: { status: 404, backend: null }
  - request:
      url: http://api.example.com/ne
      method: POST
      headers: { content-type: application/json }
      body: '{"messages":[{"role":"system"}]}'
    expect: { status: 200, backend: default/match }
