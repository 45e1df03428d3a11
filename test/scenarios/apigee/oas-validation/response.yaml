name: a response that does not conform becomes a 500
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
            get:
              responses:
                '200': { content: { application/json: { schema: { type: object, required: [id] } } } }
      source: message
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
        - mode: RESPONSE
          flows: [ { name: preflow, policies: [ { kind: OASValidation, name: contract } ] } ]
backends:
  shop/orders:
    responses:
      - { headers: { content-type: application/json }, body: '{"id":1}' }
      - { headers: { content-type: application/json }, body: '{}' }
      - { status: 404 }
steps:
  - { request: { url: http://api.example.com/orders }, repeat: 3, expect: { statuses: [ 200, 500, 500 ] } }
