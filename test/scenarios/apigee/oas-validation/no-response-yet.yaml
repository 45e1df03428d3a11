name: a request flow has no response to check
source:
  basis: docs
  ref: https://docs.cloud.google.com/apigee/docs/api-platform/apigee-kubernetes/apigee-apim-operator-add-policies
  note: From a summary of the policy's page.
gateway: apigee
manifests:
  - ../_shared/orders.yaml
  - ../_shared/extension.yaml
  - ../_shared/binding.yaml
  - apiVersion: apim.googleapis.com/v1
    kind: OASValidation
    metadata: { name: contract, namespace: apim }
    spec:
      openApiSpec: |
        openapi: 3.0.3
        paths: { /orders: { get: {} } }
      source: response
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
  - request: { url: http://api.example.com/orders }
    expect: { status: 500, body: { contains: steps.oasvalidation.SourceMessageNotAvailable } }
