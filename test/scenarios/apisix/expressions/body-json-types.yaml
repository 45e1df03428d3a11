name: a JSON number or boolean never equals the text in the rule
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
          match: { paths: [ /eq ], exprs: [ { subject: { scope: Body, name: "n" }, op: Equal, value: "5" } ] }
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-2
          match:
            paths: [ /gt ]
            exprs: [ { subject: { scope: Body, name: "n" }, op: GreaterThan, value: "4" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
        - name: match-3
          match:
            paths: [ /bool ]
            exprs: [ { subject: { scope: Body, name: "on" }, op: Equal, value: "true" } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
backends: { default/match: {} }
steps:
  - request:
      url: http://api.example.com/eq
      method: POST
      headers: { content-type: application/json }
      body: '{"n":5}'
    expect: { status: 404, backend: null }
  - request:
      url: http://api.example.com/eq
      method: POST
      headers: { content-type: application/json }
      body: '{"n":"5"}'
    expect: { status: 200, backend: default/match }
  - request:
      url: http://api.example.com/gt
      method: POST
      headers: { content-type: application/json }
      body: '{"n":5}'
    expect: { status: 200, backend: default/match }
  - request:
      url: http://api.example.com/gt
      method: POST
      headers: { content-type: application/json }
      body: '{"n":"5"}'
    expect: { status: 200, backend: default/match }
  - request:
      url: http://api.example.com/bool
      method: POST
      headers: { content-type: application/json }
      body: '{"on":true}'
    expect: { status: 404, backend: null }
  - request:
      url: http://api.example.com/bool
      method: POST
      headers: { content-type: application/json }
      body: '{"on":"true"}'
    expect: { status: 200, backend: default/match }
