name: undeclared parameters pass by default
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
          /orders:
            get:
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
  - request: { url: http://api.example.com/orders?surprise=1, headers: { x-extra: '1', cookie: theme=dark } }
    expect: { status: 200, backend: shop/orders }
