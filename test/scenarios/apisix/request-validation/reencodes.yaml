name: the backend gets the body re-encoded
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
          plugins: [ { name: request-validation, config: { body_schema: { type: object } } } ]
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{ "a" : [ 1.0, 2 ] }'
    expect: { status: 200, backend: default/web, upstream: { body: '{"a":[1,2]}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"a":1,"a":2}'
    expect: { status: 200, backend: default/web, upstream: { body: '{"a":2}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"u":"a/b"}'
    expect: { status: 200, backend: default/web, upstream: { body: '{"u":"a/b"}' } }
