name: validation answers before authentication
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
            - { name: key-auth }
            - name: request-validation
              config:
                body_schema:
                  type: object
                  required: [ qty ]
                  properties: { qty: { type: integer, minimum: 1 }, sku: { type: string, pattern: "^[A-Z]+$" } }
                rejected_msg: bad order
  - apiVersion: apisix.apache.org/v2
    kind: ApisixConsumer
    metadata: { name: ann }
    spec: { ingressClassName: apisix, authParameter: { keyAuth: { value: { key: ann-key } } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/, method: POST, headers: { content-type: application/json }, body: "{}" }
    expect: { status: 400, backend: null, body: bad order }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json }
      body: '{"qty":1}'
    expect: { status: 401, backend: null, body: { contains: '{"message":"Missing API key in request"}' } }
  - request:
      url: http://api.example.com/
      method: POST
      headers: { content-type: application/json, apikey: ann-key }
      body: '{"qty":1}'
    expect: { status: 200, backend: default/web }
