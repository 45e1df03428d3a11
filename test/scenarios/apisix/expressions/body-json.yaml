name: the Body scope reads JSON fields by dotted path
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
            paths: [ /* ]
            exprs: [ { subject: { scope: Body, name: model.name }, op: Equal, value: small } ]
          backends: [ { serviceName: match, servicePort: 80 } ]
          priority: 1
        - name: other
          match: { paths: [ /* ] }
          backends: [ { serviceName: other, servicePort: 80 } ]
backends: { default/match: {}, default/other: {} }
steps:
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"model":{"name":"small"}}'
    expect: { status: 200, backend: default/match, upstream: { body: '{"model":{"name":"small"}}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"model":{"name":"large"}}'
    expect: { status: 200, backend: default/other }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"model":"small"}'
    expect: { status: 200, backend: default/other }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: "{broken"
    expect: { status: 200, backend: default/other }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: text/plain }
      body: '{"model":{"name":"small"}}'
    expect: { status: 200, backend: default/other }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"model":{"name":"small"}}'
    expect: { status: 200, backend: default/match }
