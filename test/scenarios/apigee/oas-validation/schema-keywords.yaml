name: OpenAPI's own dialect is read, references included, and only JSON is checked
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: From a summary of the policy's page.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension-with-bodies.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: OASValidation
    metadata: { name: contract, namespace: apim }
    spec:
      openApiSpec: |
        openapi: 3.0.3
        paths:
          /orders:
            post:
              requestBody: { content: { application/json: { schema: { $ref: '#/components/schemas/Order' } } } }
        components:
          schemas:
            Order:
              type: object
              additionalProperties: false
              properties:
                note: { type: string, nullable: true, pattern: '^(?i)[a-z]+$' }
                count: { type: integer, minimum: 0, exclusiveMinimum: true }
                due: { type: string, format: date }
                parts: { type: array, items: { $ref: '#/components/schemas/Order' } }
      options: { validateMessageBody: true }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ OASValidation ] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { kind: ApimTemplateRule, name: rules }
      templates:
        - { mode: REQUEST, flows: [ { name: preflow, policies: [ { kind: OASValidation, name: contract } ] } ] }
steps:
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"note":null,"count":1,"parts":[{"note":"Ab"}]}'
    expect: { status: 200 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"count":0}'
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"parts":[{"note":"1"}]}'
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"due":"soon"}'
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{"__proto__":1}'
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json; charset=utf-8 }
      body: '{'
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: text/plain }
      body: '{'
    expect: { status: 200 }
