name: 'query: false refuses undeclared query parameters'
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-reference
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
          /orders:
            get:
              parameters:
                - name: page
                  in: query
                  required: false
                  schema:
                    type: integer
              responses:
                "200":
                  description: ok
      options:
        validateMessageBody: false
        allowUnspecifiedParameters: { header: true, query: false, cookie: true }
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
  - request: { url: http://api.example.com/orders?page=1, headers: { x-extra: '1' } }
    expect: { status: 200, backend: shop/orders }
  - request: { url: http://api.example.com/orders?page=1&surprise=1 }
    expect: { status: 400, body: { contains: steps.oasvalidation.Failed }, backend: null }
