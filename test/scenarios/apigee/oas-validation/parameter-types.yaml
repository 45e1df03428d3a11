name: path and query parameters must fit their schemas
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/reference/policies/oas-validation-policy
  note: Statuses and defaults are from a summary of the policy's page, not the page itself.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/binding.yaml
  - ../_shared/extension.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: OASValidation
    metadata: { name: contract, namespace: apim }
    spec:
      source: request
      openApiSpec: |
        openapi: 3.0.3
        info:
          title: Test
          version: "1"
        paths:
          /orders/{id}:
            get:
              parameters:
                - name: id
                  in: path
                  required: true
                  schema:
                    type: integer
                - name: limit
                  in: query
                  required: false
                  schema:
                    type: integer
                    maximum: 50
              responses:
                "200":
                  description: ok
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplateRule
    metadata: { name: rules, namespace: apim }
    spec: { allowList: [ OASValidation ], requiredList: [], denyList: [] }
  - apiVersion: apim.googleapis.com/v1
    kind: ApimTemplate
    metadata: { name: template, namespace: apim }
    spec:
      apimTemplateRule: { group: apim.googleapis.com, kind: ApimTemplateRule, name: rules, namespace: apim }
      templates:
        - mode: REQUEST
          flows:
            - name: preflow
              policies: [ { group: apim.googleapis.com, kind: OASValidation, name: contract, namespace: apim } ]
steps:
  - { request: { url: http://api.example.com/orders/7 }, expect: { status: 200, backend: shop/orders } }
  - request: { url: http://api.example.com/orders/7?limit=50 }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders/seven }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed }, backend: null }
  - request: { url: http://api.example.com/orders/7?limit=51 }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed }, backend: null }
