name: the validator's own messages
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
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, method: POST, headers: { content-type: application/json }, body: "{}" }
    expect: { status: 400, backend: null, body: property "qty" is required }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":"2"}'
    expect:
      status: 400
      backend: null
      body: 'property "qty" validation failed: wrong type: expected integer, got string'
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":0}'
    expect: { status: 400, backend: null, body: 'property "qty" validation failed: expected 0 to be at least 1' }
  - request: { url: http://api.example.com/ }
    expect: { status: 400, backend: null }
