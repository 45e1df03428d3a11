name: the message leads to the first fault, and a default does not make up for a required property
source: { basis: source-read, ref: api7/jsonschema lib/jsonschema.lua }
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
                  additionalProperties: false
                  required: [ tags ]
                  properties:
                    tags: { type: array, default: [], minItems: 1, items: { type: string, pattern: ^a, maxLength: 3 } }
backends: { default/web: {} }
steps:
  - request: { method: POST, headers: { content-type: application/json }, body: "{}", url: http://api.example.com/ }
    expect: { status: 400, body: property "tags" is required }
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '{"tags":["a"],"z":1}'
      url: http://api.example.com/
    expect: { status: 400, body: "additional properties forbidden, found z" }
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '{"tags":{}}'
      url: http://api.example.com/
    expect: { status: 400, body: 'property "tags" validation failed: expect array to have at least 1 items' }
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '{"tags":["a","bb"]}'
      url: http://api.example.com/
    expect:
      status: 400
      body: 'property "tags" validation failed: failed to validate item 2: failed to match pattern "^a" with "bb"'
  - request:
      method: POST
      headers: { content-type: application/json }
      body: '"x"'
      url: http://api.example.com/
    expect: { status: 400, body: "wrong type: expected object, got string" }
