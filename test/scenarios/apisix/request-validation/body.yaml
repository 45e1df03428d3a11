name: a JSON body is checked against body_schema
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
            - name: request-validation
              config:
                body_schema:
                  type: object
                  required: [ qty ]
                  properties: { qty: { type: integer, minimum: 1 }, sku: { type: string, pattern: "^[A-Z]+$" } }
                rejected_code: 422
                rejected_msg: bad order
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":2}'
    expect: { status: 200, backend: default/web }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":0}'
    expect: { status: 422, backend: null, body: bad order }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":"2"}'
    expect: { status: 422, backend: null, body: bad order }
  - request: { url: http://api.example.com/, method: POST, headers: { content-type: application/json }, body: "{}" }
    expect: { status: 422, backend: null, body: bad order }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":1,"sku":"ab"}'
    expect: { status: 422, backend: null, body: bad order }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: "{oops"
    expect: { status: 422, backend: null, body: bad order }
  - request: { url: http://api.example.com/ }
    expect: { status: 422, backend: null, body: bad order }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: text/plain }
      body: '{"qty":1}'
    expect: { status: 200, backend: default/web }
