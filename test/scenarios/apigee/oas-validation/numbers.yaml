name: an integer parameter has no decimal point, and multiples are counted in decimals
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: What the keywords mean in OpenAPI 3.0.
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
            get:
              parameters: [ { name: page, in: query, schema: { type: integer } } ]
            post:
              requestBody:
                content:
                  application/json:
                    schema:
                      properties:
                        net: { $ref: '#/components/schemas/Price' }
                        gross: { $ref: '#/components/schemas/Price' }
        components:
          schemas:
            Price: { type: number, multipleOf: 0.01 }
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
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { kind: OASValidation, name: contract } ]
steps:
  - request: { url: 'http://api.example.com/orders?page=2' }
    expect: { status: 200 }
  - request: { url: 'http://api.example.com/orders?page=2.0' }
    expect: { status: 400 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{"net":0.07,"gross":19.99}'
    expect: { status: 200 }
  - request:
      url: http://api.example.com/orders
      method: POST
      headers: { content-type: application/json }
      body: '{"net":0.07,"gross":19.995}'
    expect: { status: 400 }
