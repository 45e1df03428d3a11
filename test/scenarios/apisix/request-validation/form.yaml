name: form fields are strings and pass through unchanged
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
          match: { paths: [ /s ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: request-validation
              config:
                rejected_msg: bad form
                body_schema:
                  type: object
                  required: [ name ]
                  additionalProperties: false
                  properties: { name: { type: string, minLength: 3 } }
        - name: web-2
          match: { paths: [ /i ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: request-validation
              config:
                rejected_msg: bad form
                body_schema:
                  type: object
                  required: [ qty ]
                  properties: { qty: { type: integer, minimum: 1 }, sku: { type: string, pattern: "^[A-Z]+$" } }
backends: { default/web: {} }
steps:
  - request:
      url: http://api.example.com/s
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: name=a+b
    expect: { status: 200, backend: default/web, upstream: { body: name=a+b } }
  - request:
      url: http://api.example.com/s
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: name=ab
    expect: { status: 400, backend: null, body: bad form }
  - request:
      url: http://api.example.com/s
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: name=abc&x=1
    expect: { status: 400, backend: null, body: bad form }
  - request:
      url: http://api.example.com/s
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: name=abc&name=def
    expect: { status: 400, backend: null, body: bad form }
  - request:
      url: http://api.example.com/i
      method: POST
      headers: { content-type: application/x-www-form-urlencoded }
      body: qty=2
    expect: { status: 400, backend: null, body: bad form }
