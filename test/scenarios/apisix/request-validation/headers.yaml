name: header_schema, where every value is a string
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
                rejected_msg: bad headers
                header_schema:
                  type: object
                  required: [ X-Version ]
                  properties: { X-Version: { type: string, enum: [ "1", "2" ] } }
        - name: web-2
          match: { paths: [ /i ] }
          backends: [ { serviceName: web, servicePort: 80 } ]
          plugins:
            - name: request-validation
              config:
                rejected_msg: bad headers
                header_schema: { type: object, properties: { x-count: { type: integer } } }
backends: { default/web: {} }
steps:
  - request: { url: http://api.example.com/s, headers: { x-version: "2" } }
    expect: { status: 200, backend: default/web }
  - request: { url: http://api.example.com/s, headers: { x-version: "3" } }
    expect: { status: 400, backend: null, body: bad headers }
  - request: { url: http://api.example.com/s }
    expect: { status: 400, backend: null, body: bad headers }
  - request: { url: http://api.example.com/s, headers: { x-version: [ "1", "2" ] } }
    expect: { status: 400, backend: null, body: bad headers }
  - request: { url: http://api.example.com/i, headers: { x-count: "5" } }
    expect: { status: 400, backend: null, body: bad headers }
  - request: { url: http://api.example.com/i }
    expect: { status: 200, backend: default/web }
